"""Making two players one, when a device that has rounds of its own accepts a link."""

from sqlalchemy import ColumnElement, Select, delete, func, select, update

from app.clubs.models import my_clubs
from app.coaching import models as drills
from app.database import db
from app.database.model import intact
from app.models.games import HOLES_CLOSED, IS_FINISHED, IS_UNTOUCHED, SavedGame
from app.models.players import Device, Player
from app.models.transfers import Transfer

CLASHES_SHOWN = 20

# Among games of one round: practice last, as its deals were known. Before that, the finished ones
# in the order of their finishing, and then the others by how far they have got.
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
    """For the latest rounds that both have played: the game that will count, and the other."""
    played = SavedGame.player_id.in_((giver.id, receiver.id)) & SavedGame.counts
    latest = _shared_codes(played & ~IS_UNTOUCHED).order_by(func.max(SavedGame.played_at).desc())
    query = select(SavedGame).where(played, SavedGame.code.in_(latest.limit(CLASHES_SHOWN)))
    games = db.session.scalars(query.order_by(SavedGame.code, _PRECEDENCE)).all()
    return [pair for pair in zip(games[::2], games[1::2], strict=True) if intact(pair)[1:]]


def merge(player: Player, into: Player) -> None:
    _merge_games(player.id, into.id)
    my_clubs.merge_players(player.id, into.id)
    drills.merge_players(player.id, into.id)
    # The cookies stay as they are, so a lost reply cannot lock the device out.
    for kept in (update(Device), update(Transfer).filter_by(is_lasting=True)):
        db.session.execute(kept.filter_by(player_id=player.id).values(player_id=into.id))
    into.name = into.name or player.name
    into.right_in_a_row = max(into.right_in_a_row, player.right_in_a_row)
    into.most_in_a_row = max(into.most_in_a_row, player.most_in_a_row)
    player.delete()


def _shared_codes(whose: ColumnElement[bool]) -> Select[object]:
    both = func.count(SavedGame.player_id.distinct()) > 1
    return select(SavedGame.code).where(whose).group_by(SavedGame.code).having(both).correlate(None)


def _merge_games(player_id: int, into: int) -> None:
    """Where both have played a round, number the attempts afresh: in the order of precedence."""
    owned = SavedGame.player_id.in_((player_id, into))
    clashing = owned & (SavedGame.attempt < 0)
    # Higher than any open tab's version, as that tab's attempt may now be another game.
    version = func.max(SavedGame.version).over(partition_by=SavedGame.code) + 1
    numbered = select(SavedGame.id, _PRECEDENCE.label("attempt"), version.label("version"))
    new = numbered.where(clashing).subquery()
    shared = update(SavedGame).where(owned, SavedGame.code.in_(_shared_codes(owned)))
    for step in (
        # Negated first, as the unique constraint is checked after every row.
        shared.values(attempt=-SavedGame.attempt),
        delete(SavedGame).where(clashing, IS_UNTOUCHED),
        update(SavedGame)
        .filter_by(id=new.c.id)
        .values(attempt=new.c.attempt, version=new.c.version),
        update(SavedGame).filter_by(player_id=player_id).values(player_id=into),
    ):
        db.session.execute(step.execution_options(synchronize_session=False))
