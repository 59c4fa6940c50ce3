"""Finding today's round."""

from flask import Blueprint, redirect
from flask.typing import ResponseReturnValue

from app.core.engine.code import RoundCode
from app.core.engine.kinds import DAILY, LONG_DAILY, Kind
from app.web import links, visitor

blueprint = Blueprint("daily", __name__)


@blueprint.get("/daily", strict_slashes=False)
def long() -> ResponseReturnValue:
    return _to_today(LONG_DAILY)


@blueprint.get("/short", strict_slashes=False)
def today() -> ResponseReturnValue:
    return _to_today(DAILY)


def _to_today(kind: Kind) -> ResponseReturnValue:
    return redirect(links.daily_url(RoundCode.of_day(visitor.guess_today(), kind)))
