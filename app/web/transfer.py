"""Moving to another device, by a link that works once and only when it is confirmed."""

from typing import NoReturn

from flask import Blueprint, abort, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from app.store import players, transfers
from app.web import limits, visitor
from app.web.proxy import public_url

blueprint = Blueprint("transfer", __name__, url_prefix="/transfer")

MINUTES = transfers.LIFETIME.seconds // 60


@blueprint.post("")
def offer() -> str:
    limits.spend(limits.ROWS)
    link = public_url("transfer.confirm", typed=transfers.offer(visitor.device()))
    return render_template("transfer_offer.html", link=link, minutes=MINUTES)


@blueprint.get("/<path:typed>")
def confirm(typed: str) -> str:
    sender = transfers.sender(_token(typed)) or _spent()
    is_sender = players.find(visitor.device()) == sender
    return render_template("transfer_confirm.html", sender=sender, is_sender=is_sender)


@blueprint.post("/<path:typed>")
def accept(typed: str) -> ResponseReturnValue:
    limits.spend(limits.ROWS)
    if not transfers.accept(_token(typed), visitor.device()):
        _spent()
    flash("Your rounds are now on this device too.")
    return redirect(url_for("history.show"), 303)


def _token(typed: str) -> str:
    return "".join(filter(str.isalnum, typed.partition("&")[0])).lower()


def _spent() -> NoReturn:
    abort(
        410,
        f"A transfer link works once, for {MINUTES} minutes. If your rounds are not on this "
        "device yet, make a new link under Your rounds on the old one.",
    )
