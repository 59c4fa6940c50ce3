from flask import Blueprint, render_template

from app.tour.progress import Progress
from app.tour.regions import REGIONS
from app.web import visitor

blueprint = Blueprint("tour", __name__)


@blueprint.get("/tour")
def show() -> str:
    return render_template("tour/page.html", regions=REGIONS, progress=Progress(visitor.device()))
