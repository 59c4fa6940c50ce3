"""Getting to a round: a new one, a friend's, or the same one again for practice."""

import secrets
from contextlib import suppress

from flask import Blueprint, Response, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import _

from app.engine.code import BadCode, RoundCode
from app.engine.game import Game
from app.engine.kinds import Deals
from app.engine.round import Round
from app.play import codes
from app.store import games
from app.store.games import StaleGame
from app.web.display import links, sentences
from app.web.display.forms import CodeForm
from app.web.display.rendering import render_page
from app.web.display.sharing import qr_code
from app.web.plumbing import fields, limits, visitor
from app.web.plumbing.solving import solver

blueprint = Blueprint("rounds", __name__)


@blueprint.post("/new")
def new() -> ResponseReturnValue:
    kind = fields.form.kind()
    if fields.form.switch("winnable") and kind.deals is Deals.ANY:  # the field's released name
        kind = kind._replace(deals=Deals.WINNABLE)
    limits.hit(limits.ROWS)
    visitor.remember_kind(kind)
    occasion = request.form.get("nonce") or secrets.token_hex()
    code = games.first_unplayed(visitor.device(), visitor.new_codes(occasion))
    with suppress(StaleGame):
        games.create(visitor.device(), Game(Round.begin(solver().course(code))))
    games.discard_untouched(visitor.device(), but=code)
    return redirect(links.round_url(code), 303)


@blueprint.post("/r/<round:code>/again")
def again(code: RoundCode) -> ResponseReturnValue:
    last = games.last_attempt(visitor.device(), code)
    if last is None:
        abort(404, _("You have not played this round yet, so there is nothing to play again."))
    if last.round.is_finished:
        limits.hit(limits.ROWS)
        last = Game(Round.begin(last.round.course), last.attempt + 1)
        with suppress(StaleGame):
            games.create(visitor.device(), last)
    return redirect(links.round_url(code, last.attempt), 303)


@blueprint.get("/r/", endpoint="no_code")
@blueprint.get("/join")
def join() -> ResponseReturnValue:
    pasted = request.args.get("code")
    if pasted is None:
        return render_page("rounds/join.html", form=CodeForm())
    if link := codes.read_token_link(pasted):
        return redirect(
            url_for("clubs.show" if link[0] == "c" else "transfer.confirm", token=link[1])
        )
    try:
        found = codes.read_pasted(pasted)
        return redirect(
            links.round_url(found) if isinstance(found, RoundCode) else links.today_url(found)
        )
    except BadCode as error:
        form = CodeForm(text=pasted, error=sentences.bad_input(error))
        return render_page("rounds/join.html", form=form), 400


@blueprint.get("/r/<round:code>/qr.svg")
def qr(code: RoundCode) -> Response:
    return Response(qr_code(links.share_url(code)), mimetype="image/svg+xml")
