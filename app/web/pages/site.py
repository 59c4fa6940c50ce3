"""The pages that are the same for everyone."""

from flask import Blueprint, Response, current_app, jsonify, redirect, url_for
from flask.typing import ResponseReturnValue
from flask_babel import _

from app.config import VERSION
from app.engine.rules import Rules
from app.store import database
from app.web.display.help import EXAMPLE, what_fits
from app.web.display.labels import rules_name
from app.web.display.rendering import render_page

blueprint = Blueprint("site", __name__)

GREEN = "#17563a"


@blueprint.get("/help")
def help() -> str:
    return render_page(
        "site/help.html",
        rule_sets=list(map(rules_name, Rules)),
        what_fits=what_fits(),
        example=EXAMPLE,
        version=VERSION,
    )


@blueprint.get("/healthz")
def health() -> Response:
    try:
        database.check_writable()
    except database.ERRORS as error:
        database.log_outage(error)
        return Response("database unavailable\n", 503, mimetype="text/plain")
    return Response("ok\n", mimetype="text/plain")


@blueprint.get("/manifest.webmanifest")
def manifest() -> Response:
    icons = [
        {
            "src": url_for("static", filename=f"icons/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    response = jsonify(
        name="Golf Solitaire",
        short_name="Golf",
        description=_("Golf Solitaire, alone or against friends."),
        start_url=url_for("table.home"),
        scope=url_for("table.home"),
        display="standalone",
        background_color=GREEN,
        theme_color=GREEN,
        icons=icons,
    )
    response.mimetype = "application/manifest+json"
    return response


@blueprint.get("/preview.png")
def preview() -> Response:
    # Not under /static, whose address changes: chat apps remember this one with old messages.
    return current_app.send_static_file("icons/preview.png")


@blueprint.get("/favicon.ico")
def favicon() -> ResponseReturnValue:
    return redirect(url_for("static", filename="icons/icon-192.png"))
