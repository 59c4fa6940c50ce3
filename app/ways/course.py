"""A course of the tour, which is played for stars. Any attempt can win them."""

from flask_babel import _, ngettext

from app.core.engine.code import RoundCode
from app.core.engine.game import Game
from app.models.games import UNCOMPARED, SavedGame
from app.table.grades import BLANK_SQUARE
from app.tour.progress import Progress, is_gold, stars_of
from app.tour.regions import Region, course_name
from app.ways.way import Way
from app.web import visitor


class TourCourse(Way):
    summary_template = "ways/course.html"
    offers_rematch = False
    shows_total = False

    def __init__(self, code: RoundCode) -> None:
        super().__init__(code)
        self.region = region = Region.of(code)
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
        """The first hint costs the stars, and a rewind asks while gold is still to be won."""
        if press == "hint":
            return not game.hints
        return press == "rewind" and game.counts and not game.is_aided

    def price_of(self, press: str) -> str:
        if press == "hint":
            return _("This attempt will then win no stars.")
        return _("Taking moves back costs no stars. It only rules out gold.")

    def aided_notice(self, game: Game) -> str:
        if game.hints:
            return super().aided_notice(game)
        return _("Taking moves back costs no stars. It only rules out gold.")

    def _remark_without_rivals(self, game: Game, leader: SavedGame | None) -> str:
        return _("Clear the columns to win a star.")

    def aim(self, game: Game) -> str:
        return super().aim(game) if game.hints else _("Clear the columns to win a star.")

    def target(self, game: Game) -> str:
        if game.hints:
            return _("No stars, as you took a hint.")
        return _("Each hole that you clear wins a star")

    def clear_icon(self, game: Game) -> str:
        return super().clear_icon(game) if game.hints else "star"

    def _worth_of_clear(self, saved: SavedGame) -> str:
        return super()._worth_of_clear(saved) if saved.hints else _("★ That wins a star.")

    def _rewind_offer(self, game: Game) -> str:
        if game.hints:
            return super()._rewind_offer(game)
        return _("No star yet. Rewind to see where it went wrong.")

    def headline(self, saved: SavedGame) -> str:
        if is_gold(saved):
            return _("Three gold stars!")
        stars = stars_of(saved)
        return ngettext("%(num)s star", "%(num)s stars", stars) if stars else _("No stars")

    def squares(self, saved: SavedGame) -> str:
        won = (score <= 0 and not saved.hints for score in saved.scores)
        return "".join("⭐" if is_won else BLANK_SQUARE for is_won in won)

    def summary_values(self, saved: SavedGame) -> dict[str, object]:
        progress, stars = Progress(visitor.device()), stars_of(saved)
        return {
            "is_gold": is_gold(saved),
            "is_celebrated": stars > 0,
            "stars": stars,
            "region": self.region,
            "progress": progress,
            "next_course": progress.next_course(after=self.code),
        }

    @property
    def category(self) -> str:
        return UNCOMPARED

    def holds_a_prize(self, saved: SavedGame) -> bool:
        return stars_of(saved) > 0
