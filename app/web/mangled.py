"""Links that came through a chat, and took a full stop, a bracket or the next word along."""

import re
from contextlib import suppress

from flask import Flask, current_app, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, NotFound

from app.core import codes
from app.web import addresses

TOKEN_LENGTH = 32  # hex digits


def init_app(app: Flask) -> None:
    app.before_request(_redirect_to_what_was_meant)


def query_value(name: str, is_number: bool) -> str:
    text = request.args.get(name, "").strip()
    return re.split(r"\D" if is_number else r"\W", text, flags=re.ASCII)[0]


def _redirect_to_what_was_meant() -> ResponseReturnValue | None:
    if isinstance(request.routing_exception, NotFound) and request.method in ("GET", "HEAD"):
        for path in _guesses(request.path):
            with suppress(HTTPException):
                endpoint, values = current_app.url_map.bind("").match(path, "GET")
                return redirect(url_for(endpoint, **values) + addresses.query_string())
    return None


def _guesses(path: str) -> list[str]:
    """Raises BadCode if the path names a round that cannot be made out."""
    if named := re.fullmatch(r"(?is)/(r|daily|short|week|c|transfer|drills)/+([^/]+)(.*)", path):
        folder = named[1].lower()
        head = f"/{folder}/{_name(folder, named[2])}"
        return [head + _tidy(named[3]), head, f"/{folder}"]
    if re.match(r"/\.\w", path, re.ASCII):  # such as /.well-known, which is no link to the table
        return []
    tidy = re.sub(
        r"^/(daily|short|weeks?).*", r"/\1", _tidy(path)
    )  # a word may have been run into it
    return ["/" if tidy == request.script_root else tidy]


def _name(folder: str, text: str) -> str:
    if folder == "r":
        return str(codes.read_code(text))
    if folder in codes.DATED_KINDS and re.search(r"\w", text, re.ASCII):
        code = codes.read_day(text, codes.DATED_KINDS[folder])
        return str(code.day or code.monday)
    return re.sub(r"[^0-9a-f]", "", text.lower())[:TOKEN_LENGTH]


def _tidy(path: str) -> str:
    return "/" + re.split(r"[^\w/-]", path, flags=re.ASCII)[0].strip("/_-").lower()
