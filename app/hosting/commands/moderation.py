"""`golf remove-name` and `golf remove-score`."""

from datetime import UTC, datetime

import click
from sqlalchemy import select, update

from app.clubs.models import my_clubs
from app.clubs.models.members import Member
from app.core import codes, names
from app.core.engine.code import BadCode, RoundCode
from app.database import checkpoint, db, transaction
from app.hosting.description import counted
from app.hosting.opening import existing_installation
from app.leaderboard.board import Leaderboard
from app.models.games import SavedGame
from app.models.players import Player

ROW = click.IntRange(min=1)


@click.command()
@click.argument("name", required=False)
@click.option("--round", "link", help="A round's code or link, for a name that is hard to type.")
@click.option("--row", type=ROW, help="The row of its leaderboard.")
def remove_name(name: str | None, link: str | None, row: int | None) -> None:
    """Replace a player's name with a generated one. Their scores stay."""
    with existing_installation():
        if name and not (link or row):
            stored = _tidy(name)
        elif link and row and not name:
            stored = _entry(_code(link), row).player.name
        else:
            raise click.UsageError("Give either a NAME, or --round and --row.")
        removed = _remove_name(stored) if stored else 0
    if not removed:
        raise click.ClickException("No player has chosen that name.")
    click.echo(f"Removed the name from {counted(removed, 'player')}.")


@click.command()
@click.option("--round", "link", required=True, help="A round's code or link.")
@click.option("--row", type=ROW, required=True, help="The row of its leaderboard, from the top.")
def remove_score(link: str, row: int) -> None:
    """Take a score off a leaderboard. Its player keeps the round, and gets no new first attempt."""
    with existing_installation(), transaction():
        entry = _entry(_code(link), row)
        entry.total = None
        my_clubs.withdraw(entry)
    click.echo(f"Took the {sum(entry.scores)} of {entry.player.shown_name} off the board.")


def _remove_name(name: str) -> int:
    """Returns how many players had it."""
    with transaction():
        named = update(Player).filter_by(name=name).values(name=None).returning(Player.id)
        players = db.session.scalars(named).all()
        members = db.session.scalars(select(Member).filter_by(name=name)).all()
        for member in members:
            member.name = names.given_name(member.number)
    checkpoint()
    return len(players or members)


def _tidy(name: str) -> str | None:
    try:
        return names.tidy(name)
    except names.BadName as error:
        raise click.ClickException(str(error)) from None


def _code(link: str) -> RoundCode:
    try:
        found = codes.read_pasted(link)
    except BadCode as error:
        raise click.ClickException(str(error)) from None
    today = datetime.now(UTC).date()
    return found if isinstance(found, RoundCode) else RoundCode.of_day(today, found)


def _entry(code: RoundCode, row: int) -> SavedGame:
    entries = list(Leaderboard(code).places)
    if row > len(entries):
        raise click.ClickException(f"That leaderboard has {counted(len(entries), 'row')}.")
    return entries[row - 1]
