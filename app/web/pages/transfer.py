"""Moving to another device, or recovering from a lost cookie, by a link that must be confirmed."""

from typing import NoReturn

from flask import Blueprint, abort, flash, redirect, session, url_for
from flask.typing import ResponseReturnValue
from flask_babel import _

from app.store import players, transfers
from app.web.display.rendering import render_page
from app.web.display.sharing import qr_code
from app.web.plumbing import fields, limits, visitor
from app.web.plumbing.proxy import public_url

blueprint = Blueprint("transfer", __name__, url_prefix="/transfer")

MINUTES = transfers.LIFETIME.seconds // 60


@blueprint.post("")
def offer() -> ResponseReturnValue:
    kind = fields.form.choice("kind", ("transfer", "recovery"), "transfer")
    limits.hit(limits.ROWS)
    session[kind] = transfers.offer(visitor.device(), is_lasting=kind == "recovery")
    return redirect(url_for("transfer.show", _anchor=kind), 303)


@blueprint.get("")
def show() -> str:
    link, recovery_link = _live_link("transfer"), _live_link("recovery")
    return render_page(
        "transfer/offer.html",
        link=link,
        qr_code=link and qr_code(link),
        minutes=transfers.minutes_left(session.get("transfer", "")),
        recovery_link=recovery_link,
        has_recovery_link=transfers.has_recovery_link(visitor.device()),
    )


def _live_link(kind: str) -> str:
    """Only a hash is stored, so a link can be shown again only to the browser that made it."""
    token = session.get(kind, "")
    return public_url("transfer.confirm", token=token) if transfers.sender(token) else ""


@blueprint.get("/<token:token>")
def confirm(token: str) -> str:
    sender, me = transfers.sender(token) or _spent(), players.find(visitor.device())
    return render_page(
        "transfer/confirm.html",
        sender=sender.shown_name,
        is_sender=me == sender,
        name=sender.name or (me and me.name) or sender.shown_name,
        clashes=transfers.clashes(sender, me) if me and me != sender else [],
    )


@blueprint.post("/<token:token>")
def accept(token: str) -> ResponseReturnValue:
    limits.hit(limits.ROWS)
    if not transfers.accept(token, visitor.device()):
        _spent()
    flash(_("Your rounds are now on this device too."))
    return redirect(url_for("history.show"), 303)


def _spent() -> NoReturn:
    abort(
        410,
        _(
            "A transfer link works once, for %(minutes)s minutes, and any link stops working when "
            "a newer one is made. Make a new one under Your rounds on a device that has them.",
            minutes=MINUTES,
        ),
    )
