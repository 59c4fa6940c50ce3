"""The prizes that each player holds. A row is added or raised, and nothing lowers one."""

from collections.abc import Collection, Iterable
from datetime import date

from sqlalchemy import ColumnElement, ForeignKey, Index, ScalarSelect, or_, select, update
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.orm import Mapped, mapped_column

from app.core.prizes.adding_up import joined
from app.core.prizes.prize import Levels, Prize, Sort
from app.database import db
from app.database.model import Model, Time
from app.models.players import drop_twins

Holder = int | ScalarSelect[int]  # a player's id, or `player_of` a device

_SORTS = {sort.value: sort for sort in Sort}


class SavedPrize(Model):
    __tablename__ = "prizes"
    __table_args__ = (Index(None, "player_id", "won_at"),)

    player_id: Mapped[int] = mapped_column(
        ForeignKey("players.id", ondelete="CASCADE"), primary_key=True
    )
    sort: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(primary_key=True)
    level: Mapped[int]
    won_at: Mapped[Time | None]  # the time of the move that raised it, if it was news then


def held(player: Holder, prizes: Collection[Prize]) -> Levels:
    """Those of these prizes that the player holds."""
    sorts, names = {prize.sort for prize in prizes}, {prize.name for prize in prizes}
    found = _levels(player, SavedPrize.sort.in_(sorts), SavedPrize.name.in_(names))
    return {prize: found[prize] for prize in prizes if prize in found}


def held_of(player: Holder, sorts: Iterable[Sort]) -> Levels:
    return _levels(player, SavedPrize.sort.in_(sorts))


def held_for_days(
    player: Holder, sorts: Iterable[Sort], spans: Iterable[tuple[date, date]]
) -> Levels:
    """The prizes that are named after a day in one of the spans. Such names sort as dates do."""
    # Each span names the player again, so that SQLite can read it as one range of the key.
    sorts = list(sorts)
    within = (
        (SavedPrize.player_id == player)
        & SavedPrize.sort.in_(sorts)
        & SavedPrize.name.between(str(first), str(last))
        for first, last in set(spans)
    )
    return _levels(player, or_(*within))


def won_at(player: Holder, time: int) -> Levels:
    return _levels(player, SavedPrize.won_at == time)


def _levels(player: Holder, *which: ColumnElement[bool]) -> Levels:
    """A damaged row is passed over, so that it spoils no other."""
    columns = select(SavedPrize.sort, SavedPrize.name, SavedPrize.level)
    rows = db.session.execute(columns.where(SavedPrize.player_id == player, *which))
    return {
        Prize(_SORTS[sort], name): level
        for sort, name, level in rows
        if sort in _SORTS and isinstance(name, str) and isinstance(level, int)
    }


def keep(player_id: int, levels: Levels, at: int | None = None) -> None:
    """Write these prizes, apart from any that the player holds at the same level or a higher."""
    if not levels:
        return
    insert = (sqlite if db.engine.name == "sqlite" else postgresql).insert(SavedPrize)
    upsert = insert.on_conflict_do_update(
        index_elements=SavedPrize.__table__.primary_key,
        set_={"level": insert.excluded.level, "won_at": insert.excluded.won_at},
        where=SavedPrize.level < insert.excluded.level,
    )
    same = {"player_id": player_id, "won_at": at}
    rows = [same | prize._asdict() | {"level": int(level)} for prize, level in levels.items()]
    db.session.connection().execute(upsert, rows)


def settle_merge(player_id: int, into: int) -> None:
    both = joined(_levels(player_id), _levels(into))
    drop_twins(SavedPrize, player_id, into)
    db.session.execute(update(SavedPrize).filter_by(player_id=player_id).values(player_id=into))
    keep(into, both)
