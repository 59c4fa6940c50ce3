"""Who is where on a round's leaderboard."""

from collections.abc import Iterable
from functools import cache, cached_property
from typing import NamedTuple

from sqlalchemy import (
    BindParameter,
    ColumnElement,
    CompoundSelect,
    Integer,
    Select,
    bindparam,
    func,
    literal,
    select,
    tuple_,
    union_all,
)
from sqlalchemy.orm import defer, joinedload

from app.clubs.models.mates import Names
from app.clubs.models.members import Member
from app.core.engine.code import RoundCode
from app.database import db
from app.database.model import Flag, intact
from app.database.snapshots import once_per_snapshot
from app.models import queries
from app.models.games import HOLES_CLOSED, IS_FINISHED, IS_LISTED, ROUND, SavedGame
from app.models.players import MY_ID, Player

SHOWN = 20  # finishers
SHOWN_PLAYING = 50  # which is room for a whole club
SHOWN_PLAYING_IN_BRIEF = 10  # on a summary


class Place(NamedTuple):
    number: int
    is_shared: bool
    finishers: int


def ranked(code: RoundCode | BindParameter[RoundCode]) -> Select[SavedGame]:
    """The finishers, best first."""
    query = (
        select(SavedGame).filter_by(code=code).where(SavedGame.counts, SavedGame.total.is_not(None))
    )
    return query.order_by(SavedGame.is_aided, SavedGame.total, SavedGame.finished_at)


def games_among(*parts: Select[SavedGame]) -> Select[SavedGame]:
    """The games come with their players, and without their analyses, which are slow to read."""
    with_player = joinedload(SavedGame.player, innerjoin=True)
    return queries.among(*parts).options(with_player, defer(SavedGame.analyses))


_LEADER = games_among(ranked(ROUND).filter_by(is_aided=False).limit(1))


@once_per_snapshot
def leader(code: RoundCode) -> SavedGame | None:
    """The best unaided game, which is the score to beat."""
    return next(iter(intact(db.session.scalars(_LEADER, {"code": code}))), None)


def places_of(games: Iterable[SavedGame]) -> dict[SavedGame, Place]:
    """The place of each of the games that has one."""
    placed = [saved for saved in games if saved.counts and saved.total is not None]
    which: dict[str, object] = {}
    for n, saved in enumerate(placed):
        which |= {f"code{n}": saved.code, f"aided{n}": saved.is_aided, f"total{n}": saved.total}
    rows = db.session.execute(_counts_for(len(placed)), which) if placed else ()
    return {placed[n]: Place(ahead + 1, level > 1, count) for n, ahead, level, count in rows}


@cache
def _counts_for(how_many: int) -> CompoundSelect[*tuple[int, ...]]:
    return union_all(*map(_place, range(how_many)))


def _place(n: int) -> Select[*tuple[int, ...]]:
    rank = tuple_(SavedGame.is_aided, SavedGame.total)
    mine = tuple_(bindparam(f"aided{n}", type_=Flag), bindparam(f"total{n}", type_=Integer))
    counts = func.count().filter(rank < mine), func.count().filter(rank == mine), func.count()
    return _counting(bindparam(f"code{n}"), literal(n), *counts)


def _counting(
    code: RoundCode | BindParameter[RoundCode], *counts: ColumnElement[int]
) -> Select[*tuple[int, ...]]:
    return ranked(code).with_only_columns(*counts, maintain_column_froms=True).order_by(None)


@cache
def _listed() -> Select[SavedGame]:
    """The best finishers, the games that are furthest along, and the visitor's."""
    games = select(SavedGame).filter_by(code=ROUND)
    playing = games.where(~IS_FINISHED, IS_LISTED).order_by(HOLES_CLOSED.desc(), SavedGame.id)
    return games_among(
        ranked(ROUND).limit(SHOWN),
        playing.limit(bindparam("playing")),
        games.where(SavedGame.player_id == MY_ID, SavedGame.counts),
    ).order_by(SavedGame.id)


class _Games(NamedTuple):
    finished: list[SavedGame]  # the best first
    playing: list[SavedGame]  # the furthest along first
    mine: SavedGame | None

    @classmethod
    def of(cls, code: RoundCode, device: str, most_playing: int) -> "_Games":
        which = {"code": code, "device": device, "playing": most_playing}
        games, me = intact(db.session.scalars(_listed(), which)), Player.of(device)
        finished = (saved for saved in games if saved.total is not None)
        playing = (saved for saved in games if not (saved.is_finished or saved.is_untouched))
        return cls(
            sorted(finished, key=lambda saved: (saved.is_aided, saved.total, saved.finished_at)),
            sorted(playing, key=lambda saved: (-len(saved.scores), saved.player is not me)),
            next((saved for saved in games if saved.player is me), None),
        )

    @property
    def others(self) -> list[SavedGame]:
        return [saved for saved in (*self.finished, *self.playing) if saved is not self.mine]


_FINISHERS = _counting(ROUND, func.count())


def _finishers(code: RoundCode) -> int:
    return db.session.scalar(_FINISHERS, {"code": code}) or 0


def others(code: RoundCode, device: str) -> dict[SavedGame, str]:
    """Everyone else's games on the leaderboard, each with the name that the visitor knows."""
    games = _Games.of(code, device, SHOWN_PLAYING).others
    names = Names(device, [saved.player_id for saved in games])
    return {saved: names[saved.player] for saved in games}


class Leaderboard:
    """A round's leaderboard as one visitor sees it."""

    def __init__(
        self, code: RoundCode, device: str = "", most_playing: int = SHOWN_PLAYING
    ) -> None:
        games = _Games.of(code, device, most_playing)
        self.mine, self.playing, self.others = games.mine, games.playing, games.others
        self.my_place = places_of([self.mine]).get(self.mine) if self.mine else None
        self.finishers = self.my_place.finishers if self.my_place else _finishers(code)
        self.places = self._places(games.finished)
        self.names = Names(device, [saved.player_id for saved in self.others])

    @property
    def leader(self) -> SavedGame | None:
        return next((saved for saved in self.places if not saved.is_aided), None)

    def is_second_browser(self, saved: SavedGame) -> bool:
        """Whether the same club-mate began another of the leaderboard's games before this one."""
        mate = self.names.mates.get(saved.player_id)
        return mate is not None and self._first_games[mate] < saved.id

    @cached_property
    def _first_games(self) -> dict[Member | None, int]:
        latest_first = sorted(self.others, key=lambda saved: -saved.id)
        return {self.names.mates.get(saved.player_id): saved.id for saved in latest_first}

    def _places(self, top: list[SavedGame]) -> dict[SavedGame, int]:
        """The top games, and then the visitor's own if it is further down."""
        ranks = [(saved.is_aided, saved.total) for saved in top]
        # Ties share the place of the first of them.
        places = {saved: ranks.index(rank) + 1 for saved, rank in zip(top, ranks, strict=True)}
        if self.mine and self.my_place:
            places[self.mine] = self.my_place.number
        return places
