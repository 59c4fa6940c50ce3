"""What every way's summary shows: the verdict, the leaderboard, the lessons and a text to paste."""

from flask import session

from app.challenges.duels import Duel, regular
from app.coaching.lessons import Lessons
from app.leaderboard import routes as leaderboard
from app.models.games import SavedGame
from app.prizes.news import News
from app.ways.way import Way
from app.web import visitor


def values(way: Way, saved: SavedGame, duels: list[Duel]) -> dict[str, object]:
    return {
        **leaderboard.values(way, saved.attempt, with_holes=False),
        "headline": way.headline(saved),
        **way.summary_values(saved),
        "new_prizes": News.take(saved).prizes,
        "duels": duels,
        "regular": _regular_to_offer_a_club(duels),
        "saved": saved,
        "game": saved.game,
        "lessons": Lessons.of(visitor.device(), saved),
        "introduces_caddie": visitor.is_first_time("met_caddie"),
        "result_to_paste": _result_to_paste(way, saved),
    }


def _regular_to_offer_a_club(duels: list[Duel]) -> Duel | None:
    found = None if "offered_club" in session else regular(visitor.device(), duels)
    return found if found and visitor.is_first_time("offered_club") else None


def _result_to_paste(way: Way, saved: SavedGame) -> str:
    title = f"Golf Solitaire · {way.brief_title}"
    notes = " · ".join(way.notes_to_paste(saved))
    lines = title, way.squares(saved), notes, way.verdict_to_paste(saved)
    return "\n".join(filter(None, lines))
