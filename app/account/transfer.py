"""Moving to another device, or recovering from a lost cookie, by a link that must be confirmed."""

from typing import NoReturn

from flask import Blueprint, abort, flash, redirect, render_template, session, url_for
from flask.typing import ResponseReturnValue
from flask_babel import _
from sqlalchemy import delete

from app.account import merging
from app.database import checkpoint, db, transaction
from app.models.players import Device, Player
from app.models.transfers import MINUTES, Transfer, has_recovery_link
from app.ways import way_of
from app.web import limits, signed_out, visitor
from app.web.forms import ChoiceField, Form
from app.web.proxy import public_url

blueprint = Blueprint("transfer", __name__, url_prefix="/transfer")

KINDS = ["transfer", "recovery"]


class LinkForm(Form):
    kind = ChoiceField(choices=KINDS, default="transfer")


@blueprint.get("")
def show() -> str:
    signed_out.refuse()
    # Only a hash is stored, so a link can be shown again only to the browser that made it.
    usable = {kind: link for kind in KINDS if (link := _usable(session.get(kind, "")))}
    player = Player.of(visitor.device())
    return render_template(
        "account/offer.html",
        usable=usable,
        urls={kind: public_url("transfer.confirm", token=session[kind]) for kind in usable},
        browsers=len(player.devices) if player else 1,
        has_recovery_link=has_recovery_link(visitor.device()),
    )


@blueprint.post("")
def offer() -> ResponseReturnValue:
    kind = LinkForm.from_post().kind.data
    signed_out.refuse()
    limits.hit(limits.ROWS)
    with transaction():
        token = Transfer.offer(
            Player.get_or_create(visitor.device()), is_lasting=kind == "recovery"
        )
    session[kind], session["is_shared"] = token, True
    return redirect(url_for("transfer.show", _anchor=kind), 303)


@blueprint.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    """The player's links are cancelled too, or whoever has one would come straight back."""
    signed_out.refuse()
    with transaction():
        if player := Player.of(visitor.device()):
            others = delete(Device).where(Device.id != visitor.device())
            db.session.execute(others.filter_by(player_id=player.id))
            db.session.execute(delete(Transfer).filter_by(player_id=player.id))
    flash(_("Only this browser has your rounds now. Your old links no longer work."))
    return redirect(url_for("transfer.show"), 303)


@blueprint.post("/join")
def join_sets() -> ResponseReturnValue:
    """Merge this browser's own sets of rounds. Its cookies are the proof, so no link is needed."""
    limits.hit(limits.ROWS)
    with transaction():
        me = Player.of(visitor.device())
        for player_id in visitor.other_players():
            if me and (other := db.session.get(Player, player_id)) and other is not me:
                merging.merge(other, into=me)
    checkpoint()
    flash(_("All of this browser’s rounds are together now."))
    return redirect(url_for("history.show"), 303)


@blueprint.get("/<token:token>")
def confirm(token: str) -> ResponseReturnValue:
    if (
        (link := Transfer.find(token))
        and not link.is_usable
        and link.accepted_by == visitor.device()
    ):
        return redirect(url_for("history.show"))  # Back was pressed after it had worked
    sender, me = (_usable(token) or _spent()).player, Player.of(visitor.device())
    clashes = merging.clashes(sender, me) if me and me is not sender else []
    titled = [(way_of(kept.code).title, kept, other) for kept, other in clashes]
    return render_template("account/confirm.html", sender=sender, me=me, clashes=titled)


@blueprint.post("/<token:token>")
def accept(token: str) -> ResponseReturnValue:
    limits.hit(limits.ROWS)
    with transaction():
        link = Transfer.find(token)
        # People double-click, so the device that has used a link may do so again.
        if not (link and (link.is_usable or link.accepted_by == visitor.device())):
            _spent()
        if link.is_usable and (me := Player.get_or_create(visitor.device())) is not link.player:
            merging.merge(me, into=link.player)
        link.accepted_by = visitor.device()
    checkpoint()
    session["is_shared"] = True
    flash(_("Your rounds are now on this device too."))
    return redirect(url_for("history.show"), 303)


def _usable(token: str) -> Transfer | None:
    link = Transfer.find(token)
    return link if link and link.is_usable else None


def _spent() -> NoReturn:
    abort(
        410,
        _(
            "A transfer link works once, for %(minutes)s minutes. Any link stops working when a "
            "newer one is made, or when the other browsers are signed out. Make a new one under "
            "Your rounds on a device that has them.",
            minutes=MINUTES,
        ),
    )
