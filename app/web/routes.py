"""The pages that are the same for everyone."""

from flask import Blueprint, Response, jsonify, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from flask_babel import _

from app.config import VERSION
from app.core.engine.cards import ACE, KING, Card
from app.core.engine.rules import Rules, ranks_that_fit
from app.database import outages
from app.web import assets
from app.web.labels import either, rules_name

blueprint = Blueprint("web", __name__)

GREEN = "#17563a"


@blueprint.get("/help")
def help() -> str:
    return render_template(
        "web/help.html",
        rule_sets=list(map(rules_name, Rules)),
        what_fits={_corner(top): [_fitting(rules, top) for rules in Rules] for top in (ACE, KING)},
        example={"lower": Card(6, "H"), "top": Card(7, "S"), "higher": Card(8, "C")},
        version=VERSION,
    )


def _fitting(rules: Rules, top: int) -> str:
    return either([_corner(rank) for rank in ranks_that_fit(rules, top)]) or _("Nothing")


def _corner(rank: int) -> str:
    """A rank as the cards show it. Four columns of ranks' names would not fit a phone."""
    return Card(rank, "S").corner


@blueprint.get("/healthz")
def health() -> Response:
    try:
        if outages.is_damaged():
            return Response("database damaged\n", 503, mimetype="text/plain")
        outages.check_writable()
    except outages.ERRORS as error:
        outages.note_outage(error)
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
        start_url=url_for("rounds.home"),
        scope=url_for("rounds.home"),
        display="standalone",
        background_color=GREEN,
        theme_color=GREEN,
        icons=icons,
    )
    response.mimetype = "application/manifest+json"
    return response


@blueprint.get("/sw.js")
def worker() -> Response:
    # A service worker controls only the path that it is served from, so it is not under /static.
    pages = {each: render_template("web/offline.html", method=each) for each in ("GET", "POST")}
    script = render_template("web/worker.js", offline_pages=pages)
    return Response(script, mimetype="text/javascript")


@blueprint.get("/preview.png")
def preview() -> Response:
    # Chat apps remember this address with old messages, and the addresses under /static change.
    return assets.send("icons/preview.png")


@blueprint.get("/favicon.ico")
def favicon() -> ResponseReturnValue:
    return redirect(url_for("static", filename="icons/icon-192.png"))
