"""Making two players one, when a device that has rounds of its own accepts a link."""

from collections.abc import Callable
from typing import Any

from sqlalchemy import ColumnElement, Select, delete, func, inspect, select, update

from app.challenges import models as challenges
from app.clubs.models import my_clubs
from app.coaching import models as drills
from app.database import db
from app.database.model import intact
from app.models import prizes
from app.models.games import HOLES_CLOSED, IS_FINISHED, IS_UNTOUCHED, SavedGame
from app.models.players import Player, owner_columns
from app.models.transfers import Transfer

CLASHES_SHOWN = 20

# For each of a player's own columns, which of the receiver's value and the giver's is kept.
_KEPT: dict[str, Callable[[Any, Any], object]] = {
    "name": lambda receivers, givers: receivers or givers,
    "right_in_a_row": max,
    "most_in_a_row": max,
    "wins_in_a_row": max,
}

# The finished games of a round come first, in the order of their finishing, and then the others by
# how far they have got. Practice comes after them all, since its deals were known.
_PRECEDENCE = func.row_number().over(
    partition_by=SavedGame.code,
    order_by=(
        func.abs(SavedGame.attempt) > 1,
        ~IS_FINISHED,
        SavedGame.finished_at,
        HOLES_CLOSED.desc(),
        func.length(SavedGame.moves).desc(),
        SavedGame.started_at,
        SavedGame.id,
    ),
)


def clashes(giver: Player, receiver: Player) -> list[tuple[SavedGame, SavedGame]]:
    """The latest rounds that both have played, each as the game that will count and the other."""
    played = SavedGame.player_id.in_((giver.id, receiver.id)) & SavedGame.counts
    latest = _shared_codes(played & ~IS_UNTOUCHED).order_by(func.max(SavedGame.played_at).desc())
    query = select(SavedGame).where(played, SavedGame.code.in_(latest.limit(CLASHES_SHOWN)))
    games = db.session.scalars(query.order_by(SavedGame.code, _PRECEDENCE)).all()
    return [pair for pair in zip(games[::2], games[1::2], strict=True) if intact(pair)[1:]]


def merge(player: Player, into: Player) -> None:
    """Every row of the player's moves. A feature whose rows can clash settles that first.

    A clash that nobody has settled fails the whole merge, so no row is ever lost in silence.
    """
    _merge_games(player.id, into.id)  # before the clubs, which hand in any score that is now theirs
    my_clubs.settle_merge(player.id, into.id)
    challenges.settle_merge(player.id, into.id)
    drills.settle_merge(player.id, into.id)
    prizes.settle_merge(player.id, into.id)
    # A transfer link was made for the rounds that its maker had then, and not for the other's.
    db.session.execute(delete(Transfer).filter_by(player_id=player.id, is_lasting=False))
    db.session.flush()
    # The devices move too and the cookies stay as they are, so a lost reply locks nobody out.
    for owner in owner_columns():
        db.session.execute(update(owner.table).where(owner == player.id).values({owner: into.id}))
    for name in set(inspect(Player).columns.keys()) - {"id"}:
        setattr(into, name, _KEPT[name](getattr(into, name), getattr(player, name)))
    player.delete()


def _shared_codes(whose: ColumnElement[bool]) -> Select[object]:
    both = func.count(SavedGame.player_id.distinct()) > 1
    return select(SavedGame.code).where(whose).group_by(SavedGame.code).having(both).correlate(None)


def _merge_games(player_id: int, into: int) -> None:
    """Where both have played a round, number the attempts afresh: in the order of precedence."""
    owned = SavedGame.player_id.in_((player_id, into))
    clashing = owned & (SavedGame.attempt < 0)
    # The version must be higher than any open tab's, as that tab's attempt may now be another game.
    version = func.max(SavedGame.version).over(partition_by=SavedGame.code) + 1
    numbered = select(SavedGame.id, _PRECEDENCE.label("attempt"), version.label("version"))
    new = numbered.where(clashing).subquery()
    shared = update(SavedGame).where(owned, SavedGame.code.in_(_shared_codes(owned)))
    for step in (
        # The attempts are negated first, as the unique constraint is checked after every row.
        shared.values(attempt=-SavedGame.attempt),
        delete(SavedGame).where(clashing, IS_UNTOUCHED),
        update(SavedGame)
        .filter_by(id=new.c.id)
        .values(attempt=new.c.attempt, version=new.c.version),
        update(SavedGame).filter_by(player_id=player_id).values(player_id=into),
    ):
        db.session.execute(step.execution_options(synchronize_session=False))
