"""A player's name, a copy of their data, and the end of it all."""

import json

from flask import Blueprint, Response, flash, redirect, render_template, session, url_for
from flask.typing import ResponseReturnValue
from flask_babel import _

from app.account.download import everything
from app.clubs.models import my_clubs, my_weeks
from app.database import checkpoint, transaction
from app.models.players import DeletedDevice, Player
from app.web import addresses, htmx, limits, signed_out, visitor
from app.web.forms import Form, NameField

blueprint = Blueprint("profile", __name__, url_prefix="/me")


class NameForm(Form):
    name = NameField(is_needed=False)


@blueprint.post("/name")
def rename() -> ResponseReturnValue:
    form = NameForm.from_post()
    if form.errors:
        return render_template("account/name.html", form=form), 400
    limits.hit(limits.ROWS)
    with transaction():
        player = Player.get_or_create(visitor.device())
        player.name = form.name.data
    checkpoint()
    flash(_("You now play as %(name)s.", name=player.shown_name))
    if my_clubs.is_in_any(visitor.device()):
        flash(_("Your clubs keep the names that you gave them."))
    return redirect(addresses.return_url(), 303)


@blueprint.post("/name/decline")
def decline() -> ResponseReturnValue:
    session[my_clubs.name_question(visitor.device())] = True
    return htmx.render_or_redirect(lambda: Response(status=204), addresses.return_url())


@blueprint.get("/data.json")
def download() -> Response:
    signed_out.refuse()
    return Response(
        json.dumps(everything(visitor.device()), indent=2, ensure_ascii=False, default=repr),
        mimetype="application/json",
        headers={"Content-Disposition": 'attachment; filename="golf-solitaire.json"'},
    )


@blueprint.get("/delete")
def confirm_delete() -> str:
    signed_out.refuse()
    device = visitor.device()
    player, clubs = Player.of(device), my_clubs.with_rosters(my_clubs.clubs_of(device))
    places = {club: me for club in clubs if player and (me := club.member_of(player.id))}
    scored = {each.week.club for each in my_weeks.open_weeks(device) if each.has_score}
    return render_template("account/delete.html", places=places, scored=scored)


@blueprint.post("/delete")
def delete() -> ResponseReturnValue:
    limits.hit(limits.ROWS)
    with transaction():
        player = Player.of(visitor.device())
        # The second half of a double click comes with the cookie of the device that was deleted.
        had_rounds = bool(player) or DeletedDevice.has(visitor.device())
        if player:
            my_clubs.forget(player.id)
            player.delete()
        elif not had_rounds:
            signed_out.refuse()
        DeletedDevice.note(visitor.device())
    checkpoint()
    visitor.reset_session()
    if had_rounds:
        flash(_("Your rounds, name and settings have been deleted."))
    else:
        flash(_("This browser had no rounds. Its settings have been deleted."))
    return redirect(url_for("history.show"), 303)
