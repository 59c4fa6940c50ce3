"""Two ways to keep what has been won. Each is offered once, and never both on one day."""

from flask import session

from app.account.models import has_recovery_link
from app.web import visitor


def take_offer() -> str:
    """For someone with a streak or stars to lose: "recovery", "home" or nothing."""
    today = visitor.today().isoformat()
    if "offered_recovery" not in session:
        session["offered_recovery"] = today
        return "" if has_recovery_link(visitor.device()) else "recovery"
    if session["offered_recovery"] < today and "offered_home" not in session:
        session["offered_home"] = True
        return "home"
    return ""
