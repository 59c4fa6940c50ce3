"""A course of the tour, which is played for stars. Any attempt can win them."""

from flask_babel import _

from app.core.engine.code import RoundCode
from app.core.engine.game import Game
from app.models.games import UNCOMPARED, SavedGame
from app.table import sentences
from app.table.replies import Ending
from app.tour.progress import Progress, stars_of
from app.tour.regions import Region, course_name
from app.ways.headlines import Facts
from app.ways.way import Way
from app.web import visitor


class TourCourse(Way):
    summary_template = "ways/course.html"
    offers_restart = True
    offers_rematch = False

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

    def has_a_price(self, before: Game, after: Game) -> bool:
        """Taking moves back is free here, and the first hint costs the stars."""
        return after.hints > before.hints == 0

    @property
    def price_of_help(self) -> str:
        return _("This attempt will then win no stars.")

    def aided_notice(self, game: Game) -> str:
        if game.hints:
            return super().aided_notice(game)
        return _("Taking moves back costs no stars. It only rules out gold.")

    def _remark_without_rivals(self, game: Game, leader: SavedGame | None) -> str:
        return _("Clear the columns to win a star.")

    def aim(self, game: Game) -> str:
        return super().aim(game) if game.hints else _("Clear the columns to win a star.")

    def ending(self, saved: SavedGame, facts: Facts) -> Ending:
        if facts.cleared:
            return super().ending(saved, facts)
        advice = _(
            "No star yet, but this hole can be cleared. Take some moves back, or restart it."
        )
        return Ending(sentences.outcome(facts.total), advice, is_celebrated=False)

    def _outcome(self, saved: SavedGame, facts: Facts) -> str:
        return super()._outcome(saved, facts) if saved.hints else _("★ That wins a star.")

    def verdict(self, saved: SavedGame) -> dict[str, object]:
        progress, stars = Progress(visitor.device()), stars_of(saved)
        return super().verdict(saved) | {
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
