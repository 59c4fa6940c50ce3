"""Moving to another device, by a link that works once and only when it is confirmed."""

from typing import NoReturn

from flask import Blueprint, abort, flash, redirect, session, url_for
from flask.typing import ResponseReturnValue

from app.store import players, transfers
from app.web.display import wording
from app.web.display.forms import TransferForm, TransferOffer
from app.web.display.rendering import render_page
from app.web.display.sharing import qr_code
from app.web.plumbing import limits, visitor
from app.web.plumbing.proxy import public_url

blueprint = Blueprint("transfer", __name__, url_prefix="/transfer")

MINUTES = transfers.LIFETIME.seconds // 60


@blueprint.post("")
def offer() -> ResponseReturnValue:
    if not _live_token():  # one that has been sent already must go on working
        limits.spend(limits.ROWS)
        session["transfer"] = transfers.offer(visitor.device())
    return redirect(url_for("transfer.show"), 303)


@blueprint.get("")
def show() -> str:
    token = _live_token()
    link = public_url("transfer.confirm", token=token) if token else ""
    return render_page("transfer/offer.html", TransferOffer(link, link and qr_code(link), MINUTES))


def _live_token() -> str:
    token: str = session.get("transfer", "")
    return token if token and transfers.sender(token) else ""


@blueprint.get("/<token:token>")
def confirm(token: str) -> str:
    sender, me = transfers.sender(token) or _spent(), players.find(visitor.device())
    clashes = transfers.clashes(sender, me) if me and me != sender else {}
    form = TransferForm(
        sender.shown_name,
        is_sender=me == sender,
        name=sender.name or (me and me.name) or sender.shown_name,
        clashes={wording.round_title(code): is_mine for code, is_mine in clashes.items()},
    )
    return render_page("transfer/confirm.html", form)


@blueprint.post("/<token:token>")
def accept(token: str) -> ResponseReturnValue:
    limits.spend(limits.ROWS)
    if not transfers.accept(token, visitor.device()):
        _spent()
    flash("Your rounds are now on this device too.")
    return redirect(url_for("history.show"), 303)


def _spent() -> NoReturn:
    abort(
        410,
        f"A transfer link works once, for {MINUTES} minutes. If your rounds are not on this "
        "device yet, make a new link under Your rounds on the old one.",
    )
