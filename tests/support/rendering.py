"""A view loads its data, and a template shows it."""

import threading
from contextlib import contextmanager

from flask import before_render_template, request_tearing_down, session, template_rendered
from sqlalchemy import Engine, event


@contextmanager
def templates_only_show():
    """Fail if a template runs a query or changes the cookie. Its view should have done that."""
    rendering, faults = threading.local(), []

    def begin(_app, template, **_):
        rendering.name, rendering.cookie = repr(template), _cookie()

    def end(_app, template, **_):
        if rendering.cookie != _cookie():
            faults.append(f"{template.name} changed the cookie")
        rendering.name = None

    def abandon(_app, **_):
        rendering.name = None

    def note(_connection, _cursor, statement, *_):
        if name := getattr(rendering, "name", None):
            faults.append(f"{name} ran {statement}")

    event.listen(Engine, "before_cursor_execute", note)
    with (
        before_render_template.connected_to(begin),
        template_rendered.connected_to(end),
        request_tearing_down.connected_to(abandon),
    ):
        yield faults
    event.remove(Engine, "before_cursor_execute", note)
    assert faults == []


def _cookie():
    """The session, apart from what Flask's and Flask-WTF's own template functions use."""
    return {key: value for key, value in session.items() if key not in ("_flashes", "csrf_token")}
