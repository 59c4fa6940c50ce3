"""Who is where on a round's leaderboard."""

from functools import cached_property
from hashlib import sha256
from typing import NamedTuple

from cachetools import TTLCache, cached
from sqlalchemy import BindParameter, ColumnElement, Select, case, func, literal, select, tuple_
from sqlalchemy.orm import joinedload

from app.clubs.models import my_clubs
from app.core.engine.code import RoundCode
from app.database import db
from app.database.model import Flag
from app.models import queries
from app.models.games import HOLES_CLOSED, IS_FINISHED, IS_UNTOUCHED, SavedGame
from app.models.players import player_of

SHOWN, SHOWN_PLAYING = 20, 50  # the second is room for a whole club
FRESH_SECONDS = 2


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


def leader(code: RoundCode) -> SavedGame | None:
    """The best unaided game, which is the score to beat."""
    return next(iter(_with_players(ranked(code).filter_by(is_aided=False).limit(1))), None)


def place_of(saved: SavedGame) -> Place | None:
    if not saved.counts or saved.total is None:
        return None
    rank = tuple_(SavedGame.is_aided, SavedGame.total)
    mine = tuple_(literal(saved.is_aided, Flag), literal(saved.total))
    counts = func.count().filter(rank < mine), func.count().filter(rank == mine), func.count()
    ahead, level, finishers = db.session.execute(_counting(saved.code, *counts)).one()
    return Place(ahead + 1, level > 1, finishers)


def _counting(code: RoundCode, *counts: ColumnElement[int]) -> Select[*tuple[int, ...]]:
    return ranked(code).with_only_columns(*counts, maintain_column_froms=True).order_by(None)


def _with_players(query: Select[SavedGame]) -> list[SavedGame]:
    return queries.every(query.options(joinedload(SavedGame.player, innerjoin=True)))


class Leaderboard:
    """As one visitor sees it. Each part is read when it is first asked for."""

    def __init__(self, code: RoundCode, device: str = "") -> None:
        self.code, self.device = code, device

    @cached_property
    def mine(self) -> SavedGame | None:
        """The visitor's first attempt."""
        own = queries.games_of(self.device).filter_by(code=self.code).where(SavedGame.counts)
        return next(iter(_with_players(own)), None)

    @cached_property
    def my_place(self) -> Place | None:
        return place_of(self.mine) if self.mine else None

    @cached_property
    def finishers(self) -> int:
        if self.my_place:
            return self.my_place.finishers
        return db.session.scalar(_counting(self.code, func.count())) or 0

    @cached_property
    def places(self) -> dict[SavedGame, int]:
        """The top games, and then the visitor's own if it is further down."""
        top = _with_players(ranked(self.code).limit(SHOWN))
        ranks = [(saved.is_aided, saved.total) for saved in top]
        # Ties share the place of the first of them.
        places = {saved: ranks.index(rank) + 1 for saved, rank in zip(top, ranks, strict=True)}
        if self.mine and self.my_place:
            places.setdefault(self.mine, self.my_place.number)
        return places

    @cached_property
    def playing(self) -> list[SavedGame]:
        """Those who are furthest along, and the visitor."""
        mine_first = case((SavedGame.player_id == player_of(self.device), 0), else_=1)
        query = select(SavedGame).filter_by(code=self.code).where(SavedGame.counts)
        query = query.where(~IS_FINISHED, ~IS_UNTOUCHED).limit(SHOWN_PLAYING)
        found = _with_players(query.order_by(mine_first, HOLES_CLOSED.desc(), SavedGame.id))
        return sorted(found, key=lambda saved: -len(saved.scores))

    @property
    def others(self) -> list[SavedGame]:
        return [saved for saved in (*self.places, *self.playing) if saved is not self.mine]

    def name_of(self, saved: SavedGame) -> str:
        return self.names_of_mates.get(saved.player_id) or saved.player.shown_name

    @cached_property
    def names_of_mates(self) -> dict[int, str]:
        shown = [saved.player_id for saved in (*self.others, *self.rematchers)]
        return my_clubs.names_of_mates(self.device, shown) if shown else {}

    @cached_property
    def rematch(self) -> RoundCode:
        """The first in the chain of rematches that the visitor has yet to finish."""
        code = self.code.rematch
        while queries.has_finished(self.device, code):
            code = code.rematch
        return code

    @cached_property
    def rematchers(self) -> list[SavedGame]:
        has_finished = self.mine and self.mine.is_finished
        return Leaderboard(self.rematch, self.device).others if has_finished else []


@cached(TTLCache(1024, FRESH_SECONDS))
def digest(code: RoundCode) -> str:
    """Changes with the leaderboard or its rematch's. Cached, so all who poll share one read."""
    boards = Leaderboard(code), Leaderboard(code.rematch)
    rows = [(s.id, s.player.name, s.scores, s.is_aided) for each in boards for s in each.others]
    return sha256(repr((rows, boards[0].finishers)).encode()).hexdigest()[:12]
