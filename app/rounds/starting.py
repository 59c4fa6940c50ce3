"""Getting to a round: a new one, a friend's, or the same one again for practice."""

from contextlib import suppress

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import _
from sqlalchemy import delete
from sqlalchemy.exc import IntegrityError

from app.core import codes
from app.core.engine.code import BadCode, RoundCode
from app.database import db, transaction
from app.models import queries
from app.models.games import IS_UNTOUCHED, SavedGame
from app.models.players import player_of
from app.rounds.saving import store
from app.web import addresses, invites, jobs, links, visitor
from app.web.forms import KindForm, sentence

blueprint = Blueprint("starting", __name__)


@blueprint.post("/new")
def new() -> ResponseReturnValue:
    form = KindForm.from_post()
    visitor.remember_kind(form.kind)
    code = queries.first_unplayed(visitor.device(), visitor.new_codes(form.nonce.data))
    return redirect(make_current(code), 303)


def make_current(code: RoundCode) -> str:
    """Deal that round in place of any that the visitor never played, and return its address."""
    with suppress(IntegrityError):  # they have its game already, as when a form is sent twice
        store(SavedGame.begin(jobs.course(code)))
    with transaction():  # the others' links still deal them
        mine = delete(SavedGame).filter_by(player_id=player_of(visitor.device()))
        db.session.execute(mine.where(SavedGame.counts, SavedGame.code != code, IS_UNTOUCHED))
    return links.round_url(code)


@blueprint.get("/quick")
def quick() -> ResponseReturnValue:
    """One hole of the visitor's deals and rules. A GET stores nothing, so its code is derived."""
    device, kind = visitor.device(), visitor.preferences().kind._replace(holes=1)
    codes = visitor.new_codes(f"quick after {queries.last_played_at(device)}", kind)
    return redirect(links.round_url(queries.first_unplayed(device, codes)))


@blueprint.post("/r/<round:code>/again")
def again(code: RoundCode) -> ResponseReturnValue:
    last = queries.last_attempt(visitor.device(), code)
    if last is None:
        abort(404, _("You have not played this round yet, so there is nothing to play again."))
    attempt = last.attempt + last.is_finished
    if last.is_finished:
        with suppress(IntegrityError):
            store(SavedGame.begin(last.course, attempt))
    return redirect(links.round_url(code, attempt), 303)


@blueprint.get("/r/", endpoint="no_code")
@blueprint.get("/join")
def join() -> ResponseReturnValue:
    pasted = request.args.get("code")
    if pasted is None:
        return render_template("rounds/join.html", typed="", error="")
    if link := codes.read_token_link(pasted):
        endpoint = "clubs.show" if link[0] == "c" else "transfer.confirm"
        return redirect(url_for(endpoint, token=link[1]))
    try:
        found = codes.read_pasted(pasted)
    except BadCode as error:
        return render_template("rounds/join.html", typed=pasted, error=sentence(error)), 400
    if not isinstance(found, RoundCode):
        return redirect(links.today_url(found))
    return redirect(links.round_url(found) + invites.query(invites.token_in(pasted)))


@blueprint.get("/r/<round:code>/qr.svg")
def qr(code: RoundCode) -> Response:
    return Response(addresses.qr_code(invites.opened_invite(code)), mimetype="image/svg+xml")
