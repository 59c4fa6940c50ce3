"""The day's two rounds, which are played for a medal and a streak."""

from collections.abc import Sequence
from datetime import date
from functools import cached_property

from flask_babel import _, ngettext

from app.clubs.pages.family_day import FamilyDay
from app.core.caddie.par import par
from app.core.engine.code import RoundCode
from app.core.engine.game import Game
from app.core.engine.kinds import LONG_DAILY
from app.daily.calendar import Dailies
from app.daily.days import daily_title, numbered_title
from app.daily.medals import Marks, Medal
from app.models.games import SavedGame
from app.ways.way import Friends, Way
from app.web import jobs, visitor
from app.web.labels import format_number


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

    def price_of(self, press: str) -> str:
        return " ".join((_("A round with help wins bronze."), super().price_of(press)))

    def _marks(self, game: Game) -> Marks:
        # Anyone can open any day, so solving its holes for a table with no move is rate-limited.
        best_score = jobs.solver.best_score if game.version else jobs.best_score_from
        starts = [game.round.course.tee(number) for number in range(1, self.code.holes + 1)]
        return Marks.of(tuple(map(par, starts)), tuple(map(best_score, starts)))

    def target(self, game: Game) -> str:
        if not game.counts:
            return super().target(game)
        if game.is_aided:
            return _("A round with help wins bronze.")
        gold, silver = map(format_number, self._marks(game))
        return _("Gold: a total of %(gold)s or less · Silver: %(silver)s", gold=gold, silver=silver)

    def opening_remark(self, game: Game, rivals: Sequence[str], leader: SavedGame | None) -> str:
        if game.counts and not rivals:
            silver = format_number(self._marks(game).silver)
            return _("Finish for bronze. A total of %(silver)s or less wins silver.", silver=silver)
        return super().opening_remark(game, rivals, leader)

    def headline(self, saved: SavedGame) -> str:
        medal = Medal.of(saved)
        return medal.headline if medal else super().headline(saved)

    def summary_values(self, saved: SavedGame) -> dict[str, object]:
        medal, has_played_nine = Medal.of(saved), self.dailies.has_finished(self.day, LONG_DAILY)
        return {
            "is_celebrated": medal in (Medal.SILVER, Medal.GOLD),
            "medal": medal,
            "marks": Marks.of(saved.pars, saved.bests),
            "streak": self.dailies.streak,
            "minutes_until_next": self.dailies.minutes_until_next(self.code.kind),
            "long_daily": None if has_played_nine else RoundCode.of_day(self.day, LONG_DAILY),
        }

    def verdict_to_paste(self, saved: SavedGame) -> str:
        if not (medal := Medal.of(saved)):
            return super().verdict_to_paste(saved)
        days = self.dailies.streak
        streak = ngettext("%(num)s day in a row", "%(num)s days in a row", days)
        return f"{medal.emoji} {medal.title}" + (f" · 🔥 {streak}" if days else "")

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
