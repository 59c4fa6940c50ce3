"""Living behind a reverse proxy, and under a sub-path."""

import re
from collections.abc import Iterable
from typing import Any
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, current_app, request, url_for
from werkzeug.middleware.proxy_fix import ProxyFix

from app.config import Settings

FORWARDED = ("HTTP_FORWARDED", "HTTP_X_FORWARDED_FOR", "HTTP_X_FORWARDED_PROTO", "HTTP_X_REAL_IP")


def init_app(app: Flask) -> None:
    settings: Settings = app.config["SETTINGS"]
    wsgi_app = _with_prefix(app.wsgi_app, urlsplit(settings.public_url).path)
    if proxies := settings.trusted_proxies:
        # Each proxy adds to X-Forwarded-For, but replaces the other headers or passes them on.
        wsgi_app = ProxyFix(wsgi_app, x_for=proxies, x_proto=1, x_host=1, x_prefix=1)
    else:
        app.before_request(_warn_of_undeclared_proxy)
    app.wsgi_app = wsgi_app  # type: ignore[method-assign, assignment]


def _warn_of_undeclared_proxy() -> None:
    is_forwarded = any(name in request.environ for name in FORWARDED)
    if is_forwarded and not current_app.extensions.get("has_warned_of_proxy"):
        current_app.extensions["has_warned_of_proxy"] = True
        current_app.logger.warning(
            "A request came with forwarded headers, such as X-Forwarded-For, which are ignored. "
            "If a proxy stands in front, set GOLF_TRUSTED_PROXIES, or all its visitors share one "
            "address's rate limits."
        )


def public_url(endpoint: str, **values: Any) -> str:
    """An absolute address, for someone else to open."""
    base: str = current_app.config["SETTINGS"].public_url
    path = url_for(endpoint, **values)
    if base:
        return base + path.removeprefix(request.script_root)
    # Werkzeug takes no host with an underscore, but machines on home networks do have such names.
    host = request.host or re.sub(r"[^\w.:-]", "", request.headers.get("Host", ""))
    return f"{request.scheme}://{host}{path}"


def cookie_path() -> str:
    # Someone who bypasses the proxy can open the site without its prefix too. A cookie limited to
    # the prefix would not be sent there, and the new one made for them would then replace it.
    base = urlsplit(current_app.config["SETTINGS"].public_url)
    bypassed = base.netloc and request.host != base.netloc
    return "/" if bypassed else request.script_root or "/"


def _with_prefix(app: WSGIApplication, configured: str) -> WSGIApplication:
    """Serve under a prefix, whether the proxy strips it from the path or leaves it on."""

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if prefix := configured or environ.get("SCRIPT_NAME", "").rstrip("/"):
            path = environ.get("PATH_INFO", "")
            if f"{path}/".startswith(f"{prefix}/"):
                path = path.removeprefix(prefix)
            environ.update(SCRIPT_NAME=prefix, PATH_INFO=path or "/")
        return app(environ, start_response)

    return serve
