"""Moving to another device, by a link that works once and only when it is confirmed."""

from typing import NoReturn

from flask import Blueprint, abort, flash, redirect, session, url_for
from flask.typing import ResponseReturnValue
from flask_babel import _

from app.store import players, transfers
from app.web.display import labels
from app.web.display.rendering import render_page
from app.web.display.sharing import qr_code
from app.web.plumbing import limits, visitor
from app.web.plumbing.proxy import public_url

blueprint = Blueprint("transfer", __name__, url_prefix="/transfer")

MINUTES = transfers.LIFETIME.seconds // 60


@blueprint.post("")
def offer() -> ResponseReturnValue:
    limits.hit(limits.ROWS)
    session["transfer"] = transfers.offer(visitor.device())
    return redirect(url_for("transfer.show"), 303)


@blueprint.get("")
def show() -> str:
    token = session.get("transfer", "")
    minutes = transfers.minutes_left(token)
    link = public_url("transfer.confirm", token=token) if minutes else ""
    return render_page(
        "transfer/offer.html", link=link, qr_code=link and qr_code(link), minutes=minutes
    )


@blueprint.get("/<token:token>")
def confirm(token: str) -> str:
    sender, me = transfers.sender(token) or _spent(), players.find(visitor.device())
    clashes = transfers.clashes(sender, me) if me and me != sender else {}
    return render_page(
        "transfer/confirm.html",
        sender=sender.shown_name,
        is_sender=me == sender,
        name=sender.name or (me and me.name) or sender.shown_name,
        clashes={labels.round_title(code): is_mine for code, is_mine in clashes.items()},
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
            "A transfer link works once, for %(minutes)s minutes. If your rounds are not on this "
            "device yet, make a new link under Your rounds on the old one.",
            minutes=MINUTES,
        ),
    )
