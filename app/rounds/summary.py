"""What every way's summary shows: the verdict, the leaderboard, the lessons and a text to paste."""

from flask_babel import _

from app.coaching.lessons import Lessons
from app.leaderboard import routes as leaderboard
from app.models.games import SavedGame
from app.prizes.news import News
from app.ways.way import Way
from app.web import labels, visitor


def values(way: Way, saved: SavedGame) -> dict[str, object]:
    return {
        **leaderboard.values(way, saved.attempt, with_holes=False),
        **way.summary_values(saved),
        "headline": way.headline(saved),
        "new_prizes": News.take(saved).prizes,
        "saved": saved,
        "game": saved.game,
        "lessons": Lessons.of(visitor.device(), saved),
        "introduces_caddie": visitor.is_first_time("met_caddie"),
        "result_to_paste": _result_to_paste(way, saved),
    }


def _result_to_paste(way: Way, saved: SavedGame) -> str:
    total = _("Total %(total)s", total=labels.format_number(sum(saved.scores)))
    notes = [total] if way.shows_total else []
    if saved.is_aided:
        notes.append(
            _(
                "with help (%(help)s)",
                help=labels.help_taken(saved.undos, saved.rewinds, saved.hints),
            )
        )
    if not saved.counts:
        notes.append(way.attempt_title(saved.attempt))
    title = f"Golf Solitaire · {way.brief_title}"
    lines = title, way.squares(saved), " · ".join(notes), way.verdict_to_paste(saved)
    return "\n".join(filter(None, lines))
