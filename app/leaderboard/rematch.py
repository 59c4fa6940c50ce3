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
    instead: RoundCode | None  # for someone alone, who prefers other deals than the rematch has
    is_shared: bool  # others have played the round, and the visitor has not gone past its rematch

    @classmethod
    def of(cls, played: RoundCode, *, is_company_known: bool = False) -> "Rematch":
        """A daily or a first round is followed by the deals that the visitor prefers."""
        preferred = played.followed_by(visitor.preferences().kind.deals)
        first = played.rematch if played.kind.is_offered else preferred
        code = _unfinished(first)
        has_company = is_company_known or queries.has_company(visitor.device(), played)
        instead = None if has_company or first == preferred else _unfinished(preferred)
        return cls(code, instead, is_shared=has_company and code == first)

    @property
    def onward(self) -> RoundCode:
        """The round that one press leads to."""
        return self.instead or self.code


def names_on(rematch: Rematch) -> list[str]:
    """The names of the others who have begun it."""
    return list(others(rematch.code, visitor.device()).values())


def _unfinished(first: RoundCode) -> RoundCode:
    """The first in a chain of rematches that the visitor has yet to finish."""
    device, rematches = visitor.device(), list(islice(_chain(first), PASSED_OVER))
    finished = queries.finished_among(device, rematches)
    new = (
        c for c in visitor.new_codes(str(first), first.kind) if not queries.has_finished(device, c)
    )
    return next(chain((code for code in rematches if code not in finished), new))


def _chain(code: RoundCode) -> Iterator[RoundCode]:
    while True:
        yield code
        code = code.rematch
