"""The round that follows a finished one."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from app.core.engine.code import RoundCode
from app.leaderboard.board import others
from app.models import queries
from app.web import visitor

# A chain of rematches can run in a circle, so only so many finished ones are passed over.
PASSED_OVER = 10


class Rematch(NamedTuple):
    code: RoundCode
    instead: RoundCode | None  # for someone alone, if they prefer other deals than the rematch has
    is_shared: bool  # others have played the round, and are led to deals of this kind too

    @classmethod
    def of(cls, played: RoundCode) -> "Rematch":
        """After a daily or a first round, nobody has picked the deals, so the visitor's hold."""
        own = played.followed_by(visitor.preferences().kind.deals)
        code = played.rematch if played.kind.is_offered else own
        has_company = queries.has_company(visitor.device(), played)
        instead = None if has_company or code == own else _unfinished(own)
        return cls(_unfinished(code), instead, is_shared=has_company and code == played.rematch)

    @property
    def onward(self) -> RoundCode:
        """The round that one press leads to."""
        return self.instead or self.code


def names_on(rematch: Rematch) -> list[str]:
    """The names of the others who have begun it."""
    return list(others(rematch.code, visitor.device()).values())


def _unfinished(first: RoundCode) -> RoundCode:
    """The first in a chain of rematches that the visitor has yet to finish."""
    codes = chain(islice(_chain(first), PASSED_OVER), visitor.new_codes(str(first), first.kind))
    return next(code for code in codes if not queries.has_finished(visitor.device(), code))


def _chain(code: RoundCode) -> Iterator[RoundCode]:
    while True:
        yield code
        code = code.rematch
