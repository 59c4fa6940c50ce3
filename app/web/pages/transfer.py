"""Moving to another device, by a link that works once and only when it is confirmed."""

from typing import NoReturn

from flask import Blueprint, abort, flash, redirect, url_for
from flask.typing import ResponseReturnValue

from app.store import players, transfers
from app.web.display.forms import TransferForm, TransferOffer
from app.web.display.rendering import render_page
from app.web.display.sharing import qr_code
from app.web.plumbing import limits, visitor
from app.web.plumbing.proxy import public_url

blueprint = Blueprint("transfer", __name__, url_prefix="/transfer")

MINUTES = transfers.LIFETIME.seconds // 60


@blueprint.post("")
def offer() -> str:
    limits.spend(limits.ROWS)
    link = public_url("transfer.confirm", token=transfers.offer(visitor.device()))
    return render_page("transfer/offer.html", TransferOffer(link, qr_code(link), MINUTES))


@blueprint.get("/<token:token>")
def confirm(token: str) -> str:
    sender = transfers.sender(token) or _spent()
    is_sender = players.find(visitor.device()) == sender
    return render_page("transfer/confirm.html", TransferForm(sender.shown_name, is_sender))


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
