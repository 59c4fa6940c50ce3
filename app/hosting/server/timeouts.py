"""Time limits for a client that stalls after its headers. gunicorn has one only for those."""

import socket
from collections.abc import Iterable
from io import BytesIO
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import gevent
from werkzeug.exceptions import RequestTimeout
from werkzeug.wsgi import get_content_length

from app.config import Settings
from app.web.security import MAX_BODY

# To send a request's headers, again for its body, and again to take the reply.
CLIENT_TIMEOUT_SECONDS = 20
# Longer than any common proxy keeps an idle connection. If we closed one first, a POST sent at that
# moment would be lost.
PROXY_IDLE_SECONDS = 620


def idle_seconds(settings: Settings) -> int:
    """How long a connection may wait for its next request's headers."""
    return PROXY_IDLE_SECONDS if settings.trusted_proxies else CLIENT_TIMEOUT_SECONDS


def with_timeouts(app: WSGIApplication, idle: int) -> WSGIApplication:
    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        client: socket.socket = environ["gunicorn.socket"]
        client.settimeout(idle + 1)  # so that when reading, the other limits come first
        body = _whole_body(environ)
        if body is None:
            client.shutdown(socket.SHUT_RD)
            return RequestTimeout()(environ, start_response)
        return app(environ | {"wsgi.input": BytesIO(body)}, start_response)

    return serve


def _whole_body(environ: WSGIEnvironment) -> bytes | None:
    """The body, or None if it is late or cut short. Half a form must not pass for the whole."""
    promised = get_content_length(environ) or 0
    if promised > MAX_BODY + 1:
        return b""  # the app refuses it unread
    with gevent.Timeout(CLIENT_TIMEOUT_SECONDS, False):
        # A byte more than the app takes, so that it can tell when there was too much.
        body: bytes = environ["wsgi.input"].read(MAX_BODY + 1)
        return body if len(body) >= promised else None
    return None
