"""A game's row. It holds the deals and the moves, and the position comes from replaying them."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any, Self

from sqlalchemy import Index, Row, UniqueConstraint, bindparam, false, func, inspect, text, update
from sqlalchemy.ext.hybrid import hybrid_property
from sqlalchemy.orm import Mapped, make_transient_to_detached, mapped_column, relationship
from sqlalchemy.orm.exc import StaleDataError

from app.core.actions import Receipt
from app.core.caddie.analysis import Analysis
from app.core.caddie.skill import skill
from app.core.engine.code import RoundCode
from app.core.engine.game import Game, Hint
from app.core.engine.hole import Hole, longest_run
from app.core.engine.position import UnknownMove
from app.core.engine.refusals import IllegalMove
from app.core.engine.round import ClosedHole, Course, Round
from app.core.prizes.play import Play
from app.database import db, now_ms, write_lock
from app.database.model import Damaged, Model, Time
from app.models.columns import (
    ANALYSES,
    BETWEEN_HOLES,
    CODE,
    HINT,
    MOVES_BY_HOLE,
    NUMBERS,
    RECEIPTS,
    STEPS,
    WORDS,
)
from app.models.players import Player, PlayerId

_QUEUED = "finished_at IS NOT NULL AND (analysis = '' OR taken_until IS NOT NULL)"


def _partial_index(name: str, columns: str, where: str) -> Index:
    """A game enters or leaves such an index only from its finish on, so a move updates none."""
    return Index(name, *columns.split(), sqlite_where=text(where), postgresql_where=text(where))


class SavedGame(Model):
    __tablename__ = "games"

    id: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[PlayerId]
    code: Mapped[RoundCode] = mapped_column(CODE)
    attempt: Mapped[int]
    version: Mapped[int] = mapped_column()
    shuffles: Mapped[tuple[int, ...]] = mapped_column(NUMBERS)
    moves: Mapped[tuple[str, ...]] = mapped_column(MOVES_BY_HOLE)
    undone: Mapped[str]
    scores: Mapped[tuple[int, ...]] = mapped_column(NUMBERS)  # of the closed holes
    bests: Mapped[tuple[int, ...]] = mapped_column(NUMBERS)
    hint: Mapped[Hint | None] = mapped_column(HINT, nullable=False)
    hints: Mapped[int]
    undos: Mapped[int]
    total: Mapped[int | None]  # only leaderboards read it, so clearing it takes the score off them
    started_at: Mapped[Time]
    played_at: Mapped[Time]
    finished_at: Mapped[Time | None]
    pars: Mapped[tuple[int, ...]] = mapped_column(NUMBERS, server_default="")
    hinted: Mapped[tuple[str, ...]] = mapped_column(WORDS, server_default="")
    on_hint: Mapped[tuple[tuple[int, int], ...]] = mapped_column(STEPS, server_default="")
    wiped: Mapped[tuple[str, ...]] = mapped_column(WORDS, server_default="")
    rewinds: Mapped[int] = mapped_column(server_default="0")
    wrong_moves: Mapped[tuple[str, ...]] = mapped_column(WORDS, server_default="")
    clears: Mapped[tuple[int, ...]] = mapped_column(NUMBERS, server_default="")
    analyses: Mapped[tuple[Analysis, ...]] = mapped_column("analysis", ANALYSES, server_default="")
    is_aided: Mapped[bool] = mapped_column("aided", server_default=false())
    receipts: Mapped[tuple[Receipt, ...]] = mapped_column("receipt", RECEIPTS, server_default="")
    # These are derived, and stored so that Your rounds need not read every game.
    streak_day: Mapped[int | None]  # a daily's date as an ordinal, once a hole is closed
    holes_cleared: Mapped[int | None]  # of the holes closed so far
    longest_run: Mapped[int | None]  # in the holes closed so far
    category: Mapped[str | None] = mapped_column("kind")  # in the statistics, once it is finished
    to_par: Mapped[int | None]  # once it is finished
    holes_at_par: Mapped[int | None]  # or better, once it is finished
    # These are for the caddie's queue, and are None once the game has been analysed.
    awaited_at: Mapped[Time | None]  # when someone was last seen waiting for its analysis
    taken_until: Mapped[Time | None]  # by a worker for one hole, or 0 between two holes

    player: Mapped[Player] = relationship()

    # Every UPDATE is then guarded by the version that was loaded, and raises if that has changed.
    __mapper_args__ = {"version_id_col": version, "version_id_generator": False}  # noqa: RUF012
    __table_args__ = (
        UniqueConstraint("code", "player_id", "attempt"),
        Index("ix_games_finished", "player_id", "finished_at"),
        Index("ix_games_streak", "player_id", "streak_day"),
        _partial_index(
            "ix_games_statistics",
            "player_id attempt kind aided finished_at "
            "to_par holes_at_par holes_cleared longest_run",
            where="to_par IS NOT NULL",
        ),
        _partial_index(
            "ix_games_leaderboard",
            "code attempt aided total finished_at",
            where="total IS NOT NULL",
        ),
        _partial_index("ix_games_playing", "code attempt", where="finished_at IS NULL"),
        _partial_index("ix_games_queued", "finished_at", where=_QUEUED),
        _partial_index("ix_games_awaited_at", "awaited_at", where="awaited_at IS NOT NULL"),
        {"sqlite_autoincrement": True},
    )

    @classmethod
    def begin(cls, course: Course, attempt: int = 1) -> Self:
        """A new game, which has no row until it is saved."""
        shuffles = course.shuffles[: course.code.holes]
        saved = cls(code=course.code, attempt=attempt, shuffles=shuffles, started_at=now_ms())
        saved.analyses, saved.receipts = (), ()
        saved.record(Game(Round.begin(course), attempt))
        return saved

    def checked(self) -> Self:
        holes, closed = super().checked().code.holes, len(self.scores)
        if not len(self.shuffles) == holes >= closed or len(self.moves) != min(closed + 1, holes):
            raise Damaged(self, "the moves, the scores and the deals do not match")
        if not closed <= len(self.bests) == len(self.pars) <= len(self.moves):
            raise Damaged(self, "the pars and best scores do not match the holes played")
        if not set(self.clears) <= set(range(1, len(self.moves) + 1)):
            raise Damaged(self, "a hole that has not been played is cleared")
        return self

    @property
    def course(self) -> Course:
        return Course(self.code, self.shuffles)

    @hybrid_property
    def counts(self) -> bool:
        """This is `Game.counts`, for a row or a query."""
        return self.attempt == 1

    @property
    def is_untouched(self) -> bool:
        """This is `IS_UNTOUCHED`, for a row."""
        return self.version == 0 and self.moves == ("",)

    @property
    def is_finished(self) -> bool:
        return len(self.scores) == self.code.holes

    @property
    def is_analysed(self) -> bool:
        return len(self.analyses) >= self.code.holes

    @property
    def skill(self) -> int | None:
        """One hole is too little to tell a skill by."""
        return skill(self.analyses) if self.is_analysed and self.code.holes > 1 else None

    @property
    def play(self) -> Play:
        """What the closed holes earn, for a list. Nothing is replayed, so it has no run."""
        return Play(
            code=self.code,
            is_finished=self.is_finished,
            can_win_gold=self.counts and not self.is_aided,
            has_hints=self.hints > 0,
            scores=self.scores,
            pars=self.pars,
            bests=self.bests,
            clears=self.clears,
        )

    @cached_property
    def game(self) -> Game:
        """The game that this row holds. Only the hole in play is replayed."""
        start = self.checked().course.tee(len(self.moves))
        with self.replaying():
            hole = Hole.replay(start, self.moves[-1], self.undone, self.wiped).check()
            if self.hint:
                hole.position.after(self.hint.move)
        round = Round(self.course, tuple(map(ClosedHole, self.moves, self.scores)), hole)
        if len(self.bests) < len(round.scores):
            raise Damaged(self, "the hole is over, and has no best score")
        return Game(
            round=round,
            attempt=self.attempt,
            version=self.version,
            bests=self.bests,
            pars=self.pars,
            hint=self.hint,
            hints=self.hints,
            hinted=self.hinted,
            on_hint=self.on_hint,
            rewinds=self.rewinds,
            wrong_moves=self.wrong_moves,
            clears=self.clears,
            undos=self.undos,
            is_aided=self.is_aided,
        )

    def closed_hole(self, number: int) -> Hole:
        with self.replaying():
            hole = Hole.replay(self.course.tee(number), self.moves[number - 1])
            for analysis in self.analyses[number - 1 : number]:
                for step, _, run, *_ in filter(None, (*analysis.mistakes, analysis.praise)):
                    hole.start.after(hole.moves[:step] + run)
        return hole

    @property
    def closed_holes(self) -> list[Hole]:
        return [self.closed_hole(number) for number in range(1, len(self.scores) + 1)]

    @contextmanager
    def replaying(self) -> Iterator[None]:
        try:
            yield
        except (IllegalMove, UnknownMove) as fault:
            raise Damaged(self, fault) from fault

    def record(self, game: Game) -> None:
        """Take on the game as it is after some presses."""
        round = game.round
        if min(len(game.bests), len(game.pars)) < len(round.scores):
            raise ValueError("a hole has no best score or par: make moves with actions.apply")
        closed = tuple(hole.moves for hole in round.closed)
        self.moves = closed if round.is_finished else (*closed, game.hole.moves)
        self.undone, self.wiped = game.hole.undone, game.hole.wiped
        self.rewinds, self.wrong_moves = game.rewinds, game.wrong_moves
        self.scores = tuple(hole.score for hole in round.closed)
        self.bests, self.pars, self.clears = game.bests, game.pars, game.clears
        self.hint, self.hints, self.hinted = game.hint, game.hints, game.hinted
        self.undos, self.is_aided, self.on_hint = game.undos, game.is_aided, game.on_hint
        self.version, self.played_at = game.version, now_ms()
        self.game = game
        if closed:
            self.streak_day = self.code.day.toordinal() if self.code.day else None
            self.holes_cleared = sum(score <= 0 for score in self.scores)
            self.longest_run = max(map(longest_run, closed))

    @classmethod
    def for_a_move(cls, row: Row[*tuple[Any, ...]]) -> Self:
        """The game in that row, outside any session. It remembers the row for `save_move`."""
        saved, values = cls(), row._asdict()
        vars(saved).update(values, _loaded=values)
        make_transient_to_detached(saved)
        return saved

    def save_move(self) -> None:
        """Store each column that has changed since `for_a_move`, unless the row has changed too.

        A flush would send the same UPDATE, at twice the cost.
        """
        now, loaded = vars(self), vars(self)["_loaded"]
        changed = {_COLUMNS[name]: now[name] for name in loaded if now[name] != loaded[name]}
        with write_lock(db.engine), db.engine.connect() as connection:
            result = connection.execute(
                _GUARDED, changed | {"row": self.id, "was": loaded["version"]}
            )
        if not result.rowcount:
            raise StaleDataError


_COLUMNS = {name: column.name for name, column in inspect(SavedGame).columns.items()}
_GUARDED = update(SavedGame).filter_by(id=bindparam("row"), version=bindparam("was"))

ROUND = bindparam("code", type_=CODE)  # for a statement that is built once
IS_UNTOUCHED = (SavedGame.version == 0) & (SavedGame.moves == ("",))
IS_FINISHED = SavedGame.finished_at.is_not(None)
IS_QUEUED = text(_QUEUED)  # word for word, or SQLite would not use its index
# A game is on its leaderboard while it is under way, and then until a host takes its score off.
IS_LISTED = SavedGame.counts & ~IS_UNTOUCHED & (~IS_FINISHED | SavedGame.total.is_not(None))
# Games in this category stay out of the statistics and the rank: their holes are chosen ones.
UNCOMPARED = "tour"
# Unfinished games are sorted by this. `moves` has one separator for each closed hole.
HOLES_CLOSED = func.length(SavedGame.moves) - func.length(
    func.replace(SavedGame.moves, BETWEEN_HOLES, "")
)
