"""Accepting a challenge to a round that is finished already, and so takes no more moves."""

from flask import Blueprint, Response

from app.challenges.models import accept
from app.core.engine.code import RoundCode
from app.database import transaction
from app.models import queries
from app.web import htmx, limits, links, visitor

blueprint = Blueprint("challenges", __name__)


@blueprint.post("/r/<round:code>/accept")
def accept_opened(code: RoundCode) -> Response:
    limits.hit(limits.ROWS)
    with transaction():
        if saved := queries.find(visitor.device(), code):
            accept(saved.player_id, code)
    return htmx.render_or_redirect(lambda: Response(status=204), links.round_url(code))
