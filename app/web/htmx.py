"""Answering htmx and a plain browser from one route. A page includes htmx's fragment."""

from collections.abc import Callable, Mapping

import flask
from flask import Response, make_response, render_template, request


def is_asking() -> bool:
    return "HX-Request" in request.headers


def render(
    page: str, fragment: str, around: Callable[[], Mapping[str, object]] = dict, **values: object
) -> Response:
    """`around` gives the values that only the page needs."""
    if is_asking():
        return make_response(render_template(fragment, is_fragment=True, **values))
    return make_response(render_template(page, is_fragment=False, **values | dict(around())))


def render_or_redirect(fragment: Callable[[], Response | str], url: str) -> Response:
    """Answer a POST. A plain form is sent on to the page, so that a reload repeats nothing."""
    return make_response(fragment() if is_asking() else flask.redirect(url, 303))


def redirect(url: str) -> Response:
    return render_or_redirect(lambda: make_response("", {"HX-Redirect": url}), url)
