"""The round of the day."""

from datetime import UTC, datetime

from flask import Blueprint, redirect, request, session, url_for
from flask.typing import ResponseReturnValue

from app.web import links, play, visitor

blueprint = Blueprint("daily", __name__)


@blueprint.get("/daily", strict_slashes=False)
def today() -> ResponseReturnValue:
    if day := request.args.get("date"):
        return redirect(url_for("daily.show", typed=links.read_day(day).day))
    # The server only knows UTC. The page is told that its day was a guess, and static/js/daily.js
    # moves on to the browser's own date if that differs.
    day = datetime.now(UTC).date().isoformat()
    visitor.renew_cookie()
    session["guessed_day"] = day
    return redirect(url_for("daily.show", typed=day))


@blueprint.get("/daily/<path:typed>")
def show(typed: str) -> ResponseReturnValue:
    code = links.read_day(typed)
    if typed != str(code.day):
        return redirect(url_for("daily.show", typed=code.day))
    guessed = session.pop("guessed_day", None) == typed
    return play.table(play.load(code), guessed=guessed)
