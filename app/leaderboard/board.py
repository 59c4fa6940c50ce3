"""Who is where on a round's leaderboard."""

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
from app.models.games import HOLES_CLOSED, IS_FINISHED, IS_LISTED, SavedGame
from app.models.players import player_of

SHOWN = 20  # finishers
SHOWN_PLAYING = 50  # which is room for a whole club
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


def _top(code: RoundCode) -> list[SavedGame]:
    return _with_players(ranked(code).limit(SHOWN))


def _playing(code: RoundCode, device: str) -> list[SavedGame]:
    """The games that are furthest along, and the visitor's."""
    mine_first = case((SavedGame.player_id == player_of(device), 0), else_=1)
    query = select(SavedGame).filter_by(code=code).where(~IS_FINISHED, IS_LISTED)
    query = query.order_by(mine_first, HOLES_CLOSED.desc(), SavedGame.id).limit(SHOWN_PLAYING)
    return sorted(_with_players(query), key=lambda saved: -len(saved.scores))


def _finishers(code: RoundCode) -> int:
    return db.session.scalar(_counting(code, func.count())) or 0


def others(code: RoundCode, device: str) -> dict[SavedGame, str]:
    """Everyone else's games on the leaderboard, each with the name that the visitor knows."""
    my_id = db.session.scalar(select(player_of(device)))
    games = [saved for saved in _top(code) + _playing(code, device) if saved.player_id != my_id]
    names = my_clubs.Names(device, [saved.player_id for saved in games])
    return {saved: names[saved.player] for saved in games}


class Leaderboard:
    """A round's leaderboard as one visitor sees it."""

    def __init__(self, code: RoundCode, device: str = "") -> None:
        own = queries.games_of(device).filter_by(code=code).where(SavedGame.counts)
        self.mine = next(iter(_with_players(own)), None)
        self.my_place = place_of(self.mine) if self.mine else None
        self.finishers = self.my_place.finishers if self.my_place else _finishers(code)
        self.places, self.playing = self._places(_top(code)), _playing(code, device)
        self.others = [saved for saved in (*self.places, *self.playing) if saved is not self.mine]
        self.names = my_clubs.Names(device, [saved.player_id for saved in self.others])

    def is_second_browser(self, saved: SavedGame) -> bool:
        """Whether the same club-mate began another of the leaderboard's games before this one."""
        mates = self.names.mates
        earlier = (mates.get(each.player_id) for each in self.others if each.id < saved.id)
        return saved.player_id in mates and mates[saved.player_id] in earlier

    def _places(self, top: list[SavedGame]) -> dict[SavedGame, int]:
        """The top games, and then the visitor's own if it is further down."""
        ranks = [(saved.is_aided, saved.total) for saved in top]
        # Ties share the place of the first of them.
        places = {saved: ranks.index(rank) + 1 for saved, rank in zip(top, ranks, strict=True)}
        if self.mine and self.my_place:
            places.setdefault(self.mine, self.my_place.number)
        return places


@cached(TTLCache(1024, FRESH_SECONDS))
def digest(code: RoundCode) -> str:
    """A text that changes with the leaderboard or its rematch's. All who poll share one read."""
    games = [s for each in (code, code.rematch) for s in _top(each) + _playing(each, "")]
    rows = [(saved.id, saved.player.name, saved.scores, saved.is_aided) for saved in games]
    return sha256(repr((rows, _finishers(code))).encode()).hexdigest()[:12]
