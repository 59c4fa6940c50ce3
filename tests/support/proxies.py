"""A real nginx, Caddy and Traefik, configured by the blocks in docs/proxy.md."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager, suppress

import pytest
import requests

from app.config import RESOURCES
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


@contextmanager
def in_front_of(server, proxy, config, port, prefix=""):
    """Over HTTPS, with a certificate in golf.pem beside the server's log."""
    folder = server.log.parent
    name, *arguments = proxy(config.replace(":8000", f":{server.port}"), folder, port)
    with running(name, arguments, folder):
        url = f"https://127.0.0.1:{port}{prefix}/healthz"
        wait_until(lambda: answers(url, str(folder / "golf.pem")))
        yield
