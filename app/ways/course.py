"""The courses, which are played for stars. Any attempt can win a hole's star, and it is kept."""

from functools import cached_property

from flask_babel import _, format_date, ngettext

from app.core.engine.code import RoundCode
from app.core.engine.game import Game
from app.core.prizes.prize import Prize
from app.models import prizes
from app.models.games import UNCOMPARED, SavedGame
from app.models.players import player_of
from app.table.grades import BLANK_SQUARE
from app.table.replies import Ending
from app.table.sentences import full_stop
from app.tour import names
from app.tour.progress import Best, Progress
from app.tour.regions import Region
from app.ways import headlines
from app.ways.way import Way
from app.web import visitor


class ForStars(Way):
    """What the tour, the course of the week and a lone hole of either have in common."""

    summary_template = "ways/course.html"
    offers_rematch = False
    shows_total = False
    clear_icon = "star"

    def __init__(self, code: RoundCode) -> None:
        super().__init__(code)
        self.scenery = names.scenery(code.whole)

    @property
    def title(self) -> str:
        return names.course_name(self.code.whole)

    def attempt_title(self, attempt: int) -> str:
        return _("Attempt %(number)s", number=attempt)

    @property
    def aided_heading(self) -> tuple[str, str]:
        return _("Not in one go"), _("A restart, a hint, a rewind or a draw taken back")

    def has_a_price(self, press: str, game: Game) -> bool:
        """A hole's first hint costs its star, and a rewind asks while gold is still to be won."""
        if press == "hint":
            return _can_win_star(game)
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
        if _has_star(game):
            return _("You already have this hole’s star.")
        return super().aim(game) if game.hinted else _("Clear the columns to win a star.")

    def target(self, game: Game) -> str:
        if game.hinted:
            return _("A hole with a hint wins no star.")
        return _("Clear a hole to win its star")

    def ending(self, saved: SavedGame) -> Ending:
        ending, game, has_star = super().ending(saved), saved.game, _has_star(saved.game)
        if game.hole.position.is_cleared:
            return ending._replace(detail=_after_a_clear(saved, has_star))
        if has_star:
            detail = _("It can be cleared. Rewind to see where it went wrong.")
            return ending._replace(detail=detail)
        if game.hinted:
            detail = _("No star after a hint. Go on, and its empty star will offer a fresh try.")
            return ending._replace(detail=detail)
        detail = _("No star yet. Rewind to where it went wrong, or try it again.")
        return ending._replace(detail=detail, invites_restart=True)

    def headline(self, saved: SavedGame) -> str:
        return _stars_in_words(len(saved.clears), saved.play.is_gold_course)

    # A summary and its pasted text show the course's stars, whichever attempts won them.

    @cached_property
    def _progress(self) -> Progress:
        return Progress(visitor.device(), visitor.today(), self.code.whole)

    @property
    def _best(self) -> Best:
        return self._progress.bests[self.code.whole]

    def summary_values(self, saved: SavedGame) -> dict[str, object]:
        holes = enumerate(saved.scores, start=1)
        cleared = [self.code.number_in_whole(number) for number, score in holes if score <= 0]
        return {
            "is_star_lost_to_hint": not all(self._best.holes[number - 1] for number in cleared),
            "headline": self.verdict_to_paste(saved),
            "is_celebrated": bool(saved.clears),
            "best": self._best,
            "has_earlier_stars": self._has_earlier_stars(saved),
            "next_course": self._progress.next_course(after=self.code.whole),
        }

    def _has_earlier_stars(self, saved: SavedGame) -> bool:
        own = len(saved.clears), saved.play.is_gold_course
        return (self._best.stars, self._best.is_gold) > own

    def squares(self, saved: SavedGame) -> str:
        return "".join("⭐" if has_star else BLANK_SQUARE for has_star in self._best.holes)

    def notes_to_paste(self, saved: SavedGame) -> list[str]:
        if self._has_earlier_stars(saved):
            return [] if self._best.is_gold else [_("Over several attempts")]
        return super().notes_to_paste(saved)

    def verdict_to_paste(self, saved: SavedGame) -> str:
        return _stars_in_words(self._best.stars, self._best.is_gold)

    @property
    def category(self) -> str:
        return UNCOMPARED


class TourCourse(ForStars):
    def __init__(self, code: RoundCode) -> None:
        super().__init__(code)
        region = Region.of(code)
        self.idea = region.name, region.idea

    @property
    def description(self) -> str:
        return _("A course of the tour")


class WeeklyCourse(ForStars):
    def __init__(self, code: RoundCode) -> None:
        super().__init__(code)
        tip = _("Some cards are out of play. “To come” shows those that are in the stock.")
        self.idea = self.title, tip

    @property
    def description(self) -> str:
        return _("The course of the week of %(date)s", date=format_date(self.code.monday, "long"))

    def aim(self, game: Game) -> str:
        return f"{full_stop(names.shape_name(game.round.shape))} {super().aim(game)}"


class LoneHole(ForStars):
    """Its player has seen the stock, so it has no leaderboard, and no gold to lose."""

    summary_template = "ways/lone_hole.html"
    has_rivals = has_places = False

    @property
    def title(self) -> str:
        number = self.code.number_in_whole(1)
        return _("%(course)s, hole %(number)s", course=super().title, number=number)

    @property
    def description(self) -> str:
        return self.title

    def has_a_price(self, press: str, game: Game) -> bool:
        return press == "hint" and _can_win_star(game)

    def aided_notice(self, game: Game) -> str:
        return ""

    @property
    def finish_label(self) -> str:
        return _("Done")

    def is_decided(self, game: Game) -> bool:
        return game.hole.position.is_over

    def headline(self, saved: SavedGame) -> str:
        return headlines.of_round(saved.scores)

    @property
    def brief_title(self) -> str:
        return names.course_name(self.code.whole)

    def notes_to_paste(self, saved: SavedGame) -> list[str]:
        return [] if self._best.is_gold else [_("Over several attempts")]


def _star_of(game: Game) -> Prize:
    return Prize.star(game.code, game.round.number)


def _has_star(game: Game) -> bool:
    return bool(prizes.held(player_of(visitor.device()), [_star_of(game)]))


def _can_win_star(game: Game) -> bool:
    return not (game.hinted or _has_star(game))


def _after_a_clear(saved: SavedGame, has_star: bool) -> str:
    if not has_star:
        return _("A hole with a hint wins no star.")
    is_new = _star_of(saved.game) in prizes.won_at(saved.player_id, saved.played_at)
    return _("★ That wins a star.") if is_new else _("You already have this hole’s star.")


def _stars_in_words(stars: int, is_gold: bool) -> str:
    if is_gold:
        return _("Three gold stars!")
    return ngettext("%(num)s star", "%(num)s stars", stars) if stars else _("No stars")
