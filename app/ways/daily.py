"""The day's two rounds, which are played for a medal and a streak."""

from collections.abc import Sequence
from datetime import date
from functools import cached_property

from flask_babel import _, ngettext

from app.clubs.pages.family_day import FamilyDay
from app.core.engine.code import RoundCode
from app.core.engine.game import Game
from app.core.engine.kinds import LONG_DAILY
from app.daily.calendar import Dailies
from app.daily.days import daily_title, numbered_title
from app.daily.medals import Medal, gold_mark
from app.models.games import SavedGame
from app.ways.way import Friends, Way
from app.web import visitor


class RoundOfTheDay(Way):
    """What the day's two rounds share. The nine holes have nothing more."""

    summary_template = "ways/daily.html"
    shows_strangers = False
    leads_to_rematch = False

    @property
    def day(self) -> date:
        return date.fromordinal(self.code.seed)

    @cached_property
    def dailies(self) -> Dailies:
        return Dailies(visitor.device(), visitor.now())

    @property
    def title(self) -> str:
        return daily_title(self.day, self.code.kind)

    def _is_contested(self) -> bool:
        return True

    def opening_remark(self, game: Game, rivals: Sequence[str], leader: SavedGame | None) -> str:
        if game.counts and not rivals:
            return " ".join((self.aim(game), _("Par wins silver.")))
        return super().opening_remark(game, rivals, leader)

    def verdict(self, saved: SavedGame) -> dict[str, object]:
        has_played_nine = self.dailies.has_finished(self.day, LONG_DAILY)
        return super().verdict(saved) | {
            "medal": Medal.of(saved),
            "gold_mark": gold_mark(saved.pars, saved.bests),
            "streak": self.dailies.streak,
            "minutes_until_next": self.dailies.minutes_until_next(self.code.kind),
            "long_daily": None if has_played_nine else RoundCode.of_day(self.day, LONG_DAILY),
        }

    def prizes_to_paste(self, saved: SavedGame) -> list[str]:
        if not (medal := Medal.of(saved)):
            return []
        days = self.dailies.streak
        streak = ngettext("%(num)s day in a row", "%(num)s days in a row", days)
        return [f"{medal.emoji} {medal.title}" + (f" · 🔥 {streak}" if days else "")]

    def holds_a_prize(self, saved: SavedGame) -> bool:
        """One closed hole makes its day a part of a streak."""
        return bool(saved.scores)


class Daily(RoundOfTheDay):
    """The day's three holes, which have a number, and which a club's members compare."""

    @property
    def brief_title(self) -> str:
        return numbered_title(self.day)

    def friends(self) -> Friends:
        return Friends(days=FamilyDay.of_visitor(self.day))
