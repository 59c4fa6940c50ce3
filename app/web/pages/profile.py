"""What the site holds about a player: their name, a copy of it all, and the end of it all."""

import json

from flask import Blueprint, Response, flash, redirect, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_babel import _

from app.play import names
from app.store import drills, players
from app.store.clubs import of_player as clubs
from app.store.history import stored_games
from app.web.display import sentences
from app.web.display.forms import NameForm
from app.web.display.rendering import render_page
from app.web.plumbing import fields, limits, visitor

blueprint = Blueprint("profile", __name__, url_prefix="/me")

EXPORT_FORMAT = 1


@blueprint.post("/name")
def rename() -> ResponseReturnValue:
    text = request.form.get("name")
    if text is None:
        fields.refuse("name")
    try:
        name = names.tidy(text)
    except names.BadName as error:
        form = NameForm(back=fields.return_url(), name=text, error=sentences.bad_input(error))
        return render_page("profile/name.html", form=form), 400
    limits.hit(limits.ROWS)
    player = players.rename(visitor.device(), name)
    flash(_("You now play as %(name)s.", name=player.shown_name))
    for club in clubs.rename(player):
        flash(_("Someone in %(club)s has that name, so you keep your old one there.", club=club))
    return redirect(fields.return_url(), 303)


@blueprint.post("/name/decline")
def decline() -> ResponseReturnValue:
    session["asked_name"] = True
    return redirect(fields.return_url(), 303)


@blueprint.get("/data.json")
def download() -> Response:
    player = players.find(visitor.device())
    data = {
        "format": EXPORT_FORMAT,
        "name": player.name if player else None,
        "preferences": visitor.preferences()._asdict(),
        "clubs": clubs.stored(visitor.device()),
        "games": stored_games(visitor.device()),
        "drills": drills.stored(visitor.device()),
    }
    return Response(
        json.dumps(data, indent=2, ensure_ascii=False, default=repr),
        mimetype="application/json",
        headers={"Content-Disposition": 'attachment; filename="golf-solitaire.json"'},
    )


@blueprint.get("/delete")
def confirm_delete() -> str:
    return render_page("profile/delete.html")


@blueprint.post("/delete")
def delete() -> ResponseReturnValue:
    players.erase(visitor.device())
    visitor.reset_session()
    flash(_("Your rounds, name and settings have been deleted."))
    return redirect(url_for("history.show"), 303)
