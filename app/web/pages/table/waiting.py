"""One-line reminders: of what is waiting for someone who has come back, and to join a club."""

from flask import session
from flask_babel import _
from markupsafe import Markup

from app.engine.code import RoundCode
from app.engine.kinds import DAILY, SHORT_DAILY
from app.store import games
from app.store.clubs import of_player
from app.store.database import now_ms
from app.web.display import links
from app.web.display.clubs import names
from app.web.plumbing import visitor


def waiting_line() -> str:
    """A club's round, or else today's daily. Empty once they are all played."""
    device, today = visitor.device(), visitor.now().date()
    for club, round, is_waiting in of_player.my_clubs(device):
        if is_waiting:
            text = _("%(round)s is waiting for you.", round=names.round_title(club, round))
            return _link(links.round_url(round.code), text)
    if games.has_finished(device, [RoundCode.of_day(today, kind) for kind in (SHORT_DAILY, DAILY)]):
        return ""
    return _link(links.today_url(SHORT_DAILY), _("Today’s three holes are waiting for you."))


def join_line(code: RoundCode) -> str:
    """For a stranger who came to this round from its club's page. A bare link reveals no club."""
    club = of_player.find(session["invited"]) if "invited" in session else None
    if club and club.current(now_ms()).code == code:
        return _link(
            names.club_url(club), _("Join %(club)s, so that this round counts.", club=club.name)
        )
    return ""


def _link(url: str, text: str) -> str:
    return Markup('<a id="waiting" href="{}">{}</a>').format(url, text)
