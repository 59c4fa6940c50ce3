"""The day's two rounds. Either keeps a streak going, and the three holes win the day's medal."""

from collections.abc import Sequence
from datetime import date
from functools import cached_property

from flask_babel import _, ngettext

from app.clubs.pages.family_day import FamilyDay, calling_club
from app.core.caddie.par import par
from app.core.engine.code import RoundCode
from app.core.engine.game import Game
from app.core.engine.kinds import DAILY
from app.core.prizes.medals import Marks, Medal
from app.core.prizes.play import Play
from app.core.prizes.prize import Prize
from app.daily.calendar import Dailies
from app.daily.days import daily_title, numbered_title
from app.daily.medals import medal_emoji, medal_headline, medal_name
from app.models.games import SavedGame
from app.ways.way import Friends, Way
from app.web import jobs, visitor
from app.web.labels import format_number


class RoundOfTheDay(Way):
    shows_strangers = False
    leads_to_rematch = False

    @property
    def day(self) -> date:
        return date.fromordinal(self.code.seed)

    @cached_property
    def dailies(self) -> Dailies:
        return Dailies(visitor.device(), visitor.now(), around=self.day)

    @property
    def title(self) -> str:
        return daily_title(self.day, self.code.kind)

    def _is_contested(self) -> bool:
        return True

    def _days_values(self, medal: Prize) -> dict[str, object]:
        return {
            "held_medal": self.dailies.medals([medal]).get(self.day),
            "streak": self.dailies.streak.days,
            "minutes_until_next": self.dailies.minutes_until_next(self.code.kind),
        }

    def _with_streak(self, verdict: str) -> str:
        days = self.dailies.streak_on(self.day)
        streak = ngettext("%(num)s day in a row", "%(num)s days in a row", days)
        return f"{verdict} · 🔥 {streak}" if days else verdict


class LongDaily(RoundOfTheDay):
    """The day's nine holes."""

    summary_template = "ways/round_of_the_day.html"

    def summary_values(self, saved: SavedGame) -> dict[str, object]:
        return super().summary_values(saved) | self._days_values(Prize.nine_hole_medal(self.day))

    def verdict_to_paste(self, saved: SavedGame) -> str:
        return self._with_streak(self.headline(saved))


class Daily(RoundOfTheDay):
    """The day's three holes, which have a number, and which a club's members compare."""

    summary_template = "ways/daily.html"

    @property
    def brief_title(self) -> str:
        return numbered_title(self.day)

    def attempt_title(self, attempt: int) -> str:
        return _("Attempt %(number)s", number=attempt)

    def has_a_price(self, press: str, game: Game) -> bool:
        return not game.hints if press == "hint" else super().has_a_price(press, game)

    def price_of(self, press: str, game: Game) -> str:
        if press == "hint":
            price = _("This attempt will then win no more than bronze.")
        else:
            price = _("You can still win silver, but not gold.")
        is_ranked = game.counts and not game.is_aided
        return f"{price} {super().price_of(press, game)}" if is_ranked else price

    def _marks(self, game: Game) -> Marks:
        # Anyone can open any day, so solving its holes for a table with no move is rate-limited.
        best_score = jobs.solver.best_score if game.version else jobs.best_score_from
        starts = [game.round.course.tee(number) for number in range(1, self.code.holes + 1)]
        return Marks.of(tuple(map(par, starts)), tuple(map(best_score, starts)))

    def target(self, game: Game) -> str:
        marks, play = self._marks(game), Play.of(game)
        gold = _("Gold: a total of %(mark)s or less", mark=format_number(marks.gold))
        silver = _("Silver: a total of %(mark)s or less", mark=format_number(marks.silver))
        against_gold = _against(marks.gold, Medal.GOLD, play)
        against_silver = _against(marks.silver, Medal.SILVER, play)
        return f"{gold} · {against_gold}\n{silver} · {against_silver}"

    def opening_remark(self, game: Game, rivals: Sequence[str], leader: SavedGame | None) -> str:
        if not game.counts:
            return _(
                "Without a hint, this attempt can win silver. The leaderboard keeps your first."
            )
        if rivals:
            return super().opening_remark(game, rivals, leader)
        silver = format_number(self._marks(game).silver)
        return _("Finish for bronze. A total of %(silver)s or less wins silver.", silver=silver)

    def headline(self, saved: SavedGame) -> str:
        return medal_headline(_medal(saved))

    def summary_values(self, saved: SavedGame) -> dict[str, object]:
        is_past = self.day < self.dailies.today
        missed = self.dailies.next_missed(self.day) if is_past else None
        return self._days_values(Prize.medal(self.day)) | {
            "is_celebrated": _medal(saved) > Medal.BRONZE,
            "medal": _medal(saved),
            "calling_club": calling_club(self.code),
            "marks": Marks.of(saved.pars, saved.bests),
            "next_missed": missed and RoundCode.of_day(missed, DAILY),
        }

    def friends(self) -> Friends:
        return Friends(days=FamilyDay.of_visitor(self.day))

    def verdict_to_paste(self, saved: SavedGame) -> str:
        return self._with_streak(f"{medal_emoji(_medal(saved))} {medal_name(_medal(saved))}")


def _medal(finished: SavedGame) -> Medal:
    return finished.play.medal or Medal.BRONZE


def _against(mark: int, medal: Medal, play: Play) -> str:
    """How the holes that are over stand against a medal's mark."""
    if medal > play.medal_within_reach:
        return _("not in this attempt")
    room = mark - sum(play.scores)
    if room > 0:
        return ngettext("room for %(num)s more card", "room for %(num)s more cards", room)
    if not play.scores:
        return _("it takes a clear")
    return _("%(cards)s too many", cards=-room) if room else _("right on it")
