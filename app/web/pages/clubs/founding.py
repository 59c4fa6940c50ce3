"""The list of a player's clubs, and founding another."""

import secrets
from collections.abc import Mapping
from hashlib import sha256

from flask import redirect, request, url_for
from flask.typing import ResponseReturnValue

from app.engine.kinds import Kind
from app.engine.refusals import BadInput
from app.play.clubs.club import MAX_NAME_LENGTH, Club
from app.store import players
from app.store.clubs import founding, of_player
from app.store.database import now_ms
from app.web.display import sentences
from app.web.display.clubs.options import OptionsForm, founding_values, last_evening
from app.web.display.rendering import render_page
from app.web.pages.clubs.common import blueprint, required_name
from app.web.pages.clubs.option_fields import read_options, sent_values
from app.web.plumbing import limits, visitor


@blueprint.get("/clubs")
def index() -> str:
    kind, player = visitor.preferences().kind, players.find(visitor.device())
    values = founding_values(kind, last_evening(visitor.now()))
    return _page(values, kind, (player and player.name) or "")


@blueprint.post("/clubs")
def found() -> ResponseReturnValue:
    values, typed_name = sent_values({}), request.form.get("name", "")
    options = read_options(values)
    # The same form sent twice founds one club. The device's id is secret, so the token is too.
    nonce = request.form.get("nonce") or secrets.token_hex()
    token = sha256(f"{visitor.device()} {nonce}".encode()).hexdigest()[:32]
    try:
        name, club_name = required_name(typed_name), required_name(values["club"], MAX_NAME_LENGTH)
        limits.hit(limits.ROWS)
        seed = secrets.token_hex(16)
        club = Club.founded(token=token, name=club_name, seed=seed, options=options, now=now_ms())
        founding.found(club, visitor.device(), name)
    except BadInput as refusal:
        return _page(values, options.kind, typed_name, sentences.bad_input(refusal)), 400
    players.rename(visitor.device(), name)
    return redirect(url_for("clubs.show", token=token), 303)


def _page(values: Mapping[str, str], kind: Kind, name: str, error: str = "") -> str:
    return render_page(
        "clubs/index.html",
        clubs=of_player.my_clubs(visitor.device()),
        form=OptionsForm.of(values, kind, was={}),
        name=name,
        error=error,
    )
