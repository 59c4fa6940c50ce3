"""The page of a finished round."""

from flask_babel import _, ngettext

from app.clubs.models import my_clubs
from app.clubs.models.week import Week
from app.clubs.pages import this_week
from app.core.engine.code import RoundCode
from app.core.engine.kinds import FIRST_ROUND, LONG_DAILY
from app.daily.calendar import Dailies
from app.daily.medals import Medal, gold_mark
from app.leaderboard import routes as leaderboard
from app.models.games import SavedGame
from app.table import grades, sentences
from app.tour.progress import Progress, stars_of
from app.ways import records, titles
from app.ways.headlines import headline
from app.web import labels, links, visitor


def values(saved: SavedGame) -> dict[str, object]:
    code = saved.code
    week = my_clubs.week_of(visitor.device(), code)
    club_round = week and week.caught_up()
    dailies = Dailies(visitor.device(), visitor.now()) if code.day else None
    return leaderboard.values(code, saved.attempt) | {
        "saved": saved,
        "game": saved.game,
        "with_holes": False,
        "club_note": this_week.points_note(club_round, saved) if club_round else "",
        "facts": (facts := records.of_round(saved)),
        "headline": headline(facts),
        "result_to_paste": _result_to_paste(saved, club_round, dailies),
        "link_to_paste": this_week.link(club_round.club) if club_round else links.share_url(code),
        "is_first_round": code.kind == FIRST_ROUND,
        **(_of_a_daily(saved, dailies) if dailies else {}),
        **(_of_a_course(saved) if code.is_on_tour else {}),
    }


def _of_a_daily(saved: SavedGame, dailies: Dailies) -> dict[str, object]:
    long_daily = RoundCode(LONG_DAILY, saved.code.seed)
    is_offered = long_daily.day and not dailies.has_finished(long_daily.day, LONG_DAILY)
    return {
        "dailies": dailies,
        "medal": Medal.of(saved),
        "gold_mark": gold_mark(saved.pars, saved.bests),
        "long_daily": long_daily if is_offered else None,
    }


def _of_a_course(saved: SavedGame) -> dict[str, object]:
    return {"progress": Progress(visitor.device()), "stars": stars_of(saved)}


def _result_to_paste(saved: SavedGame, round: Week | None, dailies: Dailies | None) -> str:
    notes = [
        _("Total %(total)s", total=labels.format_number(sum(saved.scores))),
        sentences.in_brief(saved.scores, saved.pars),
    ]
    if saved.is_aided:
        notes.append(_("with help (%(help)s)", help=labels.help_taken(saved.undos, saved.hints)))
    if not saved.counts:
        notes.append(titles.attempt_title(saved.code, saved.attempt))
    lines = [
        f"Golf Solitaire · {round.title if round else titles.brief_title(saved.code)}",
        "".join(map(grades.square, saved.scores, saved.pars)),
        " · ".join(notes),
    ]
    if dailies and (medal := Medal.of(saved)):
        streak = ngettext("%(num)s day in a row", "%(num)s days in a row", dailies.streak)
        lines.append(f"{medal.emoji} {medal.title}" + (f" · 🔥 {streak}" if dailies.streak else ""))
    return "\n".join(lines)
