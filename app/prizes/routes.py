from flask import Blueprint, render_template

from app.daily.calendar import Dailies
from app.prizes.shelf import Shelf
from app.web import visitor

blueprint = Blueprint("prizes", __name__)


@blueprint.get("/prizes")
def show() -> str:
    shelf = Shelf(Dailies(visitor.device(), visitor.now()))
    return render_template("prizes/page.html", shelf=shelf)
