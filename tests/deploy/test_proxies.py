"""Through a real nginx, Caddy and Traefik, configured by the blocks in docs/proxy.md."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager, suppress

import pytest
import requests

from app.config import RESOURCES
from app.web.addresses import qr_code
from scripts.local_server import LocalServer, free_port
from tests.support.lines import CODE
from tests.support.player import RemotePlayer
from tests.support.waiting import wait_until

DOC = (RESOURCES / "docs/proxy.md").read_text()
OWN_HOST, SUB_PATH, CADDYFILE, TRAEFIK = re.findall(r"(?s)```\w+\n(.*?)```", DOC)
BARE = "location /golf/ { proxy_pass http://127.0.0.1:8000/; }"


def with_location(location):
    return OWN_HOST[: OWN_HOST.index("location")] + location + "}"


def nginx(config, folder, port):
    config = config.replace("listen 443", f"listen 127.0.0.1:{port}").replace(
        "/etc/ssl", str(folder)
    )
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}"
        f"http {{ access_log off; {scratch} {config} }}"
    )
    return ["nginx", "-e", "stderr", "-c", folder / "nginx.conf"]


def caddy(config, folder, port):
    site = f"https://:{port} {{\nbind 127.0.0.1\ntls {folder}/golf.pem {folder}/golf.key"
    options = "{\nadmin off\nauto_https off\n}\n"
    (folder / "Caddyfile").write_text(options + config.replace("golf.example.org {", site))
    return ["caddy", "run", "--config", folder / "Caddyfile"]


def traefik(config, folder, port):
    files = f"{{certFile: {folder}/golf.pem, keyFile: {folder}/golf.key}}"
    tls = f"tls: {{stores: {{default: {{defaultCertificate: {files}}}}}}}"
    (folder / "golf.yaml").write_text(config + tls)
    return [
        "traefik",
        "--global.checkNewVersion=false",
        f"--entryPoints.web.address=127.0.0.1:{port}",
        f"--providers.file.filename={folder}/golf.yaml",
    ]


def answers(url, certificate):
    with suppress(requests.ConnectionError), requests.Session() as session:
        session.trust_env = False
        return session.get(url, verify=certificate, timeout=30).ok


@contextmanager
def running(name, arguments, folder):
    program = shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin")
    if not (program and shutil.which("openssl")):
        pytest.skip(f"{name} or openssl is not installed")
    certificate = "req -x509 -newkey rsa:2048 -nodes -keyout golf.key -out golf.pem -subj /CN=golf"
    command = ["openssl", *certificate.split(), "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    with subprocess.Popen([program, *arguments], env={"HOME": folder}) as process:
        try:
            yield
        finally:
            process.terminate()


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
    name, *arguments = proxy(config.replace(":8000", f":{server.port}"), tmp_path, port)
    with server, running(name, arguments, tmp_path):
        wait_until(lambda: answers(f"{origin}{prefix}/healthz", str(tmp_path / "golf.pem")))
        player = RemotePlayer(origin)
        if trusted:
            player.session.headers["X-Forwarded-Prefix"] = "/claimed"
        player.session.verify = str(tmp_path / "golf.pem")
        page = player.open(f"{prefix}/r/{str(CODE).lower()}.")
        assert page.link == f"{origin}{prefix}/r/{CODE}"
        assert player.get(page.one("img.qr")["src"]).html == qr_code(page.link)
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
