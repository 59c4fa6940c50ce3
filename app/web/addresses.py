"""The address of this request, and the one that its form leads back to."""

import re
from io import BytesIO
from urllib.parse import quote

import segno
from flask import request, url_for


def current_url() -> str:
    return quote(request.script_root + request.path) + query_string()


def query_string() -> str:
    return "?" + quote(request.query_string, safe="=&%+") if request.query_string else ""


def asking(url: str) -> str:
    """A table's address, for a press that is to ask first if it has a price."""
    return f"{url}{'&' if '?' in url else '?'}ask=1"


def return_url() -> str:
    """The page that a form says it was on, so long as that is a page of this site."""
    back = request.values.get("back", "")
    is_ours = re.fullmatch(r"/(?![/\\])[!-~]*", back)
    return back if is_ours else url_for("rounds.home")


def qr_code(url: str) -> str:
    """A QR code as SVG, which can stand alone or in a page."""
    svg = BytesIO()
    segno.make_qr(url, error="m").save(svg, kind="svg", xmldecl=False, omitsize=True, light="#fff")
    return svg.getvalue().decode()
