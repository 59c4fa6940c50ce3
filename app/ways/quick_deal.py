"""A round of one hole, which is won or lost, and leads straight on to the next."""

from flask_babel import _

from app.core.engine.game import Game
from app.core.engine.kinds import Deals
from app.models.games import SavedGame
from app.table.grades import BLANK_SQUARE, CLEARED_SQUARE
from app.ways.sitting import Sitting
from app.ways.way import Way
from app.web import visitor


class QuickDeal(Way):
    summary_template = "ways/quick_deal.html"
    shows_total = False

    @property
    def title(self) -> str:
        title: str = {
            Deals.GENTLE: _("Easy deal"),
            Deals.WINNABLE: _("Hard but possible deal"),
        }.get(self.code.kind.deals) or _("Classic deal")
        return title

    def aided_notice(self, game: Game) -> str:
        return _("This deal is now marked “with help”. Clearing it still counts as a win.")

    def sitting(self, saved: SavedGame) -> Sitting:
        return Sitting.up_to(visitor.device(), saved)

    def aim(self, game: Game) -> str:
        """Nothing is said, since the same words before every deal of a sitting wear thin."""
        return ""

    def target(self, game: Game) -> str:
        return _("Clear the columns to win")

    def _worth_of_clear(self, saved: SavedGame) -> str:
        return self.sitting(saved).tally if saved.counts else super()._worth_of_clear(saved)

    def is_decided(self, game: Game) -> bool:
        """A score goes on a leaderboard only once it is closed, which matters in company."""
        return game.hole.position.is_over and not self._is_contested()

    def summary_values(self, saved: SavedGame) -> dict[str, object]:
        return {"is_celebrated": saved.scores[0] <= 0, "sitting": self.sitting(saved)}

    def squares(self, saved: SavedGame) -> str:
        return CLEARED_SQUARE if saved.scores[0] <= 0 else BLANK_SQUARE
