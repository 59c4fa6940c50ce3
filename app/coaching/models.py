"""A player's drills: which to set next, and how each was tried."""

from collections.abc import Iterable
from datetime import date
from functools import cache
from importlib.resources import files
from typing import Self

from sqlalchemy import Float, Select, delete, false, select
from sqlalchemy.orm import Mapped, mapped_column

from app.core.caddie.drill import Drill, name_of
from app.core.engine.position import UnknownMove
from app.core.engine.refusals import IllegalMove
from app.core.engine.rules import Rules
from app.database import db, now_ms
from app.database.model import Damaged, Model, Parsed, Time, intact
from app.models.players import PlayerId, player_of

CONSIDERED = 50  # of the drills that are waiting, in choosing the next


class SavedDrill(Model):
    """A drill that came from the player's own mistake, or a generated one that they have tried."""

    __tablename__ = "drills"

    player_id: Mapped[PlayerId] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(primary_key=True)
    drill: Mapped[Drill] = mapped_column(Parsed(Drill.parse, lambda drill: drill.text))
    cost: Mapped[float | None] = mapped_column(Float)  # of the mistake, if it was their own
    # The latest try:
    tried_on: Mapped[date | None] = mapped_column(
        Parsed(date.fromisoformat, lambda day: day and day.isoformat())
    )
    tried_at: Mapped[Time | None]
    run: Mapped[str] = mapped_column(server_default="")
    is_solved: Mapped[bool] = mapped_column(server_default=false())

    @classmethod
    def untried(cls, drill: Drill, cost: float | None = None, player_id: int | None = None) -> Self:
        return cls(
            player_id=player_id, name=drill.name, drill=drill, cost=cost, run="", is_solved=False
        )

    def checked(self) -> Self:
        try:
            super().checked().drill.position.after(self.run)
        except (IllegalMove, UnknownMove) as fault:
            raise Damaged(self, fault) from fault
        return self

    def is_open(self, today: date) -> bool:
        return not self.is_solved and (self.tried_on is None or self.tried_on < today)

    def answer(self, run: str, today: date) -> None:
        self.run, self.is_solved = run, self.drill.is_good(run)
        self.tried_on, self.tried_at = today, now_ms()


@cache
def generated() -> dict[str, str]:
    """The text of each drill that `python -m scripts.drills` made, by the drill's name."""
    lines = files("app.coaching").joinpath("drills.txt").read_text().splitlines()
    return {name_of(line): line for line in lines}


def drills_of(device: str) -> Select[SavedDrill]:
    return select(SavedDrill).filter_by(player_id=player_of(device))


def find(device: str, name: str) -> SavedDrill | None:
    if saved := db.session.scalar(drills_of(device).filter_by(name=name)):
        return next(iter(intact([saved])), None)
    return SavedDrill.untried(Drill.parse(generated()[name])) if name in generated() else None


def next_for(device: str, rules: Rules, today: date) -> SavedDrill | None:
    """A drill missed on an earlier day comes first, then their own, and then a generated one."""
    is_untried = SavedDrill.tried_on.is_(None)
    waiting = drills_of(device).where(
        ~SavedDrill.is_solved, is_untried | (SavedDrill.tried_on < today)
    )
    waiting = waiting.order_by(is_untried, SavedDrill.cost.desc().nulls_last(), SavedDrill.name)
    for saved in intact(db.session.scalars(waiting.limit(CONSIDERED))):
        if saved.drill.has_a_lesson:  # an earlier release stored any mistake
            return saved
    tried = drills_of(device).filter_by(cost=None).with_only_columns(SavedDrill.name)
    names = set(db.session.scalars(tried))
    fresh = [text for name, text in generated().items() if name not in names]
    text = min(fresh, key=lambda each: not each.startswith(rules), default=None)
    return SavedDrill.untried(Drill.parse(text)) if text else None


def tried_on(device: str, day: date) -> dict[str, bool]:
    """Whether each of that day's drills was solved, by name and in the order of the tries."""
    query = drills_of(device).filter_by(tried_on=day).order_by(SavedDrill.tried_at, SavedDrill.name)
    rows = db.session.execute(query.with_only_columns(SavedDrill.name, SavedDrill.is_solved))
    return {name: bool(is_solved) for name, is_solved in rows}


def add_own(player_id: int, found: Iterable[tuple[Drill, float]]) -> None:
    for drill, cost in found:
        if not db.session.get(SavedDrill, (player_id, drill.name)):
            db.session.add(SavedDrill.untried(drill, cost, player_id))


def settle_merge(player_id: int, into: int) -> None:
    """Of a drill that both have, keep the one that is solved, or else was tried last."""
    both = select(SavedDrill.player_id, SavedDrill.name)
    both = both.where(SavedDrill.player_id.in_((player_id, into)))
    best_first = both.order_by(SavedDrill.is_solved.desc(), SavedDrill.tried_at.desc().nulls_last())
    kept = set()
    for owner, name in db.session.execute(best_first).all():
        if name in kept:
            db.session.execute(delete(SavedDrill).filter_by(player_id=owner, name=name))
        kept.add(name)
