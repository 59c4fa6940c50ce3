"""Getting to a round: a new one, a friend's, or the same one again for practice."""

import secrets
from contextlib import suppress
from hashlib import sha256
from itertools import count

from flask import Blueprint, Response, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from app.engine.code import SEED_BITS, BadCode, RoundCode
from app.engine.game import Game
from app.engine.round import Round
from app.engine.rules import Rules
from app.store import games, leaderboard, players
from app.store.games import StaleGame
from app.web import fields, limits, links, solving, visitor

blueprint = Blueprint("rounds", __name__)

MAX_PASTE = 1000


@blueprint.post("/new")
def new() -> ResponseReturnValue:
    rules = fields.choice(request.form, "rules", tuple(Rules))
    winnable = fields.switch(request.form, "winnable")
    limits.spend(limits.ROWS)
    visitor.remember(rules=rules, winnable=winnable)
    # The form's nonce picks the deals, so the same form sent twice starts one round.
    code = unplayed_code(request.form.get("nonce") or secrets.token_hex())
    with suppress(StaleGame):
        games.create(visitor.device(), Game(Round.begin(solving.course(code))))
    games.discard_untouched(visitor.device(), but=code)
    return redirect(links.round_url(code), 303)


@blueprint.post("/r/<typed>/again")
def again(typed: str) -> ResponseReturnValue:
    code = links.read_code(typed)
    saved = games.last_attempt(visitor.device(), code)
    if saved is None:
        abort(404, "You have not played this round yet, so there is nothing to play again.")
    last = saved.game
    if last.round.is_finished:
        limits.spend(limits.ROWS)
        last = Game(Round.begin(last.round.course), last.attempt + 1)
        with suppress(StaleGame):
            games.create(visitor.device(), last)
    return redirect(links.round_url(code, last.attempt), 303)


@blueprint.get("/r/", endpoint="no_code")
@blueprint.get("/join")
def join() -> ResponseReturnValue:
    pasted = request.args.get("code")
    if pasted is None:
        return render_template("join.html")
    try:
        if len(pasted) > MAX_PASTE:
            raise BadCode("That is too long to be a round code or a link.")
        return redirect(links.round_url(links.read_pasted(pasted)))
    except BadCode as error:
        return render_template("join.html", pasted=pasted, error=error), 400


@blueprint.get("/r/<typed>/leaderboard")
def board(typed: str) -> str:
    code = links.read_code(typed)
    return render_template(
        "leaderboard.html",
        code=code,
        board=leaderboard.leaderboard(code, visitor.device()),
        player=players.find(visitor.device()),
    )


@blueprint.get("/r/<typed>/qr.svg")
def qr(typed: str) -> Response:
    svg = links.qr_code(links.share_url(links.read_code(typed)))
    return Response(svg, mimetype="image/svg+xml")


def unplayed_code(occasion: str) -> RoundCode:
    """A round that is new to the visitor, under their rules: the same one for the same occasion."""
    device, wanted = visitor.device(), visitor.preferences()
    digests = (sha256(f"{device} {occasion} {n}".encode()).digest() for n in count())
    seeds = (int.from_bytes(digest[: SEED_BITS // 8]) for digest in digests)
    codes = (RoundCode(Rules(wanted.rules), seed, wanted.winnable) for seed in seeds)
    return next(code for code in codes if not games.has_played(device, code))
