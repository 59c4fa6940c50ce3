"""The one count that grows with every hole cleared, and the look that it is on its way to."""

from typing import NamedTuple

from flask_babel import _, ngettext

from app.core.prizes.goals import LOOKS, Goal
from app.core.prizes.prize import HOLES, Sort
from app.models import prizes
from app.models.players import player_of
from app.web.labels import format_number


class Count(NamedTuple):
    holes: int

    @classmethod
    def of(cls, device: str) -> "Count":
        return cls(prizes.held(player_of(device), [HOLES]).get(HOLES, 0))

    @property
    def next_look(self) -> Goal | None:
        return next((look for look in LOOKS if look.needed > self.holes), None)

    @property
    def last_milestone(self) -> int:
        return max((look.needed for look in LOOKS if look.needed <= self.holes), default=0)

    @property
    def title(self) -> str:
        shown = format_number(self.holes)
        return ngettext(
            "%(holes)s hole cleared", "%(holes)s holes cleared", self.holes, holes=shown
        )

    @property
    def way_to_next_look(self) -> str:
        if not (look := self.next_look):
            return ""
        more = look.needed - self.holes
        if look.prize.sort is Sort.CARD_BACK:
            return str(_("%(holes)s more for a new card back", holes=more))
        return str(_("%(holes)s more for a new table", holes=more))
