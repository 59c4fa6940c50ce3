"""A course of the tour, which is played for stars. Any attempt can win them."""

from flask_babel import _, ngettext

from app.core.engine.code import RoundCode
from app.core.engine.game import Game
from app.models.games import UNCOMPARED, SavedGame
from app.table.grades import BLANK_SQUARE
from app.tour.progress import Progress
from app.tour.regions import Region, course_name
from app.ways.way import Way
from app.web import visitor


class TourCourse(Way):
    summary_template = "ways/course.html"
    offers_rematch = False
    shows_total = False
    clear_icon = "star"

    def __init__(self, code: RoundCode) -> None:
        super().__init__(code)
        region = Region.of(code)
        self.scenery, self.idea = f"land-{region.number}", (region.name, region.idea)

    @property
    def title(self) -> str:
        return course_name(self.code)

    @property
    def description(self) -> str:
        return _("A course of the tour")

    def attempt_title(self, attempt: int) -> str:
        return _("Attempt %(number)s", number=attempt)

    def has_a_price(self, press: str, game: Game) -> bool:
        """A hole's first hint costs its star, and a rewind asks while gold is still to be won."""
        if press == "hint":
            return not game.hinted
        return press == "rewind" and game.counts and not game.is_aided

    def price_of(self, press: str, game: Game) -> str:
        if press == "hint":
            return _("This hole will then win no star in this attempt.")
        return _("Taking moves back costs no stars. It only rules out gold.")

    def aided_notice(self, game: Game) -> str:
        if game.hints:
            return super().aided_notice(game)
        return _("Taking moves back costs no stars. It only rules out gold.")

    def _remark_without_rivals(self, game: Game, leader: SavedGame | None) -> str:
        return self.aim(game)

    def aim(self, game: Game) -> str:
        return super().aim(game) if game.hinted else _("Clear the columns to win a star.")

    def target(self, game: Game) -> str:
        if game.hinted:
            return _("No star for this hole, as you took a hint.")
        return _("Each hole that you clear wins a star")

    def _worth_of_clear(self, saved: SavedGame) -> str:
        is_won = saved.game.round.number in saved.clears
        return _("★ That wins a star.") if is_won else super()._worth_of_clear(saved)

    def _rewind_offer(self, game: Game) -> str:
        if game.hinted:
            return super()._rewind_offer(game)
        return _("No star yet. Rewind to see where it went wrong.")

    def headline(self, saved: SavedGame) -> str:
        if saved.play.is_gold_course:
            return _("Three gold stars!")
        stars = len(saved.clears)
        return ngettext("%(num)s star", "%(num)s stars", stars) if stars else _("No stars")

    def squares(self, saved: SavedGame) -> str:
        holes = range(1, self.code.holes + 1)
        return "".join("⭐" if number in saved.clears else BLANK_SQUARE for number in holes)

    def summary_values(self, saved: SavedGame) -> dict[str, object]:
        progress = Progress(visitor.device())
        return {
            "is_celebrated": bool(saved.clears),
            "best": progress.bests[self.code],
            "next_course": progress.next_course(after=self.code),
        }

    @property
    def category(self) -> str:
        return UNCOMPARED
