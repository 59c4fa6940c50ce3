"""Through a real nginx, Caddy and Traefik, configured by the blocks in docs/proxy.md."""

import pytest

from app.web.addresses import qr_code
from scripts.local_server import LocalServer, free_port
from tests.support.lines import CODE
from tests.support.player import RemotePlayer
from tests.support.proxies import (
    BARE,
    CADDYFILE,
    OWN_HOST,
    SUB_PATH,
    TRAEFIK,
    caddy,
    in_front_of,
    nginx,
    traefik,
    with_location,
)

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("proxy", "config", "prefix", "trusted"),
    [
        (nginx, OWN_HOST, "", True),
        (nginx, with_location(SUB_PATH), "/golf", True),
        (nginx, with_location(SUB_PATH.replace(":8000/", ":8000")), "/golf", True),
        (nginx, with_location(BARE), "/golf", False),
        (caddy, CADDYFILE, "", True),
        (traefik, TRAEFIK, "/golf", True),
    ],
    ids=["own host", "prefix stripped", "prefix kept", "no headers", "Caddy", "Traefik"],
)
def test_links_qr_codes_cookies_and_static_files(
    proxy, config, prefix, trusted, tmp_path, data_dir
):
    port = free_port()
    origin = f"https://127.0.0.1:{port}"
    settings = {"GOLF_TRUSTED_PROXIES": "1"} if trusted else {"GOLF_PUBLIC_URL": origin + prefix}
    server = LocalServer(data_dir, **settings)
    with server, in_front_of(server, proxy, config, port, prefix):
        player = RemotePlayer(origin)
        if trusted:
            player.session.headers["X-Forwarded-Prefix"] = "/claimed"
        player.session.verify = str(tmp_path / "golf.pem")
        page = player.open(f"{prefix}/r/{str(CODE).lower()}.")
        assert page.link == f"{origin}{prefix}/r/{CODE}"
        assert page.invite.startswith(f"{page.link}?from=")
        assert player.get(page.one("img.qr")["src"]).html == qr_code(page.invite)
        for tag in page.all("link, script, img, nav a, meta[property$=image]"):
            assert player.get(tag.get("href") or tag.get("src") or tag["content"]).status == 200
        (cookie,) = player.session.cookies
        assert (cookie.secure, cookie.path) == ((True, prefix or "/") if trusted else (False, "/"))
        assert player.play("3").stat("left") == 34
        assert player.play("5", htmx=False).stat("left") == 33
        assert player.open(f"{prefix}/").stat("left") == 33
        assert player.new_round().link.startswith(f"{origin}{prefix}/r/")
        assert RemotePlayer(server.url).get("/healthz").status == 200

        # The same browser, later, over plain HTTP on the home network.
        player.origin = server.url
        player.session.headers.pop("X-Forwarded-Prefix", None)
        player.open(f"/r/{CODE}")
        assert player.play("d").stat("stock") == 15
        player.origin = origin
        assert player.open(f"{prefix}/r/{CODE}").stat("left") == 33


def test_forwarded_headers_are_ignored_unless_configured(data_dir):
    claims = {"Proto": "https", "Host": "example.org", "Prefix": "/x", "Ssl": "on"}
    headers = {f"X-Forwarded-{name}": value for name, value in claims.items()}
    with LocalServer(data_dir) as server:
        page = RemotePlayer(server.url).get(f"/r/{CODE}", headers=headers)
    assert page.link == f"{server.url}/r/{CODE}"
    assert "Secure" not in page.headers["Set-Cookie"]
