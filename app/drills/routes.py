from flask import Blueprint, abort, render_template
from flask.typing import ResponseReturnValue
from flask_babel import _

from app.core.engine.position import DRAW
from app.drills import models
from app.drills.exercise import AfterAMissForm, DrillExercise
from app.table.exercises import MovesForm
from app.web import visitor
from app.web.forms import refuse

blueprint = Blueprint("drills", __name__, url_prefix="/drills")


@blueprint.get("", strict_slashes=False)
def show_next() -> ResponseReturnValue:
    saved = models.next_for(visitor.device(), visitor.preferences().kind.rules, visitor.today())
    if saved is None:
        return render_template("drills/none_left.html")
    return DrillExercise(saved, AfterAMissForm()).respond(MovesForm())


@blueprint.route("/<token:name>", methods=["GET", "POST"])
def show(name: str) -> ResponseReturnValue:
    saved = models.find(visitor.device(), name) or abort(404, _("That drill is not one of yours."))
    form = MovesForm.sent()
    if any(DRAW in field.data for field in form):  # a drill is one turn
        refuse("moves")
    return DrillExercise(saved, AfterAMissForm.from_query()).respond(form)
