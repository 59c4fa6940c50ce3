"""Running the app under gunicorn."""

import gc
import logging
import os
import re
import sys
from pathlib import Path

from flask import Flask
from flask.logging import default_handler
from gunicorn.app.base import BaseApplication

from app.config import THREADS, Settings

SHARED_MEMORY = Path("/dev/shm")


class HideTransferTokens(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        record.msg = re.sub(r"(?i)(transfer(/|%2F)+)\S+", r"\1[hidden]", record.getMessage())
        record.args = ()
        return True


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, app: Flask, host: str, port: int) -> None:
        self.app = app
        self.address = address(host, port)
        super().__init__()

    def load_config(self) -> None:
        settings: Settings = self.app.config["SETTINGS"]
        options = {
            "bind": self.address,
            "workers": settings.workers,
            "worker_class": "gthread",
            "threads": THREADS,
            "keepalive": 75,  # a player thinks for longer than the default two seconds
            # Linux then deals connections out evenly. Otherwise one worker takes most of them.
            "reuse_port": sys.platform == "linux",
            "graceful_timeout": 8,  # Docker kills after ten
            "forwarded_allow_ips": "",  # app.web.proxy decides which headers to believe
            "loglevel": "warning",
            "accesslog": "-" if settings.access_log else None,
            "access_log_format": '%(h)s %(t)s "%(m)s %(U)s" %(s)s %(b)s %(M)sms',
            # These two let it run on a read-only root.
            "control_socket_disable": True,
            "worker_tmp_dir": str(SHARED_MEMORY) if os.access(SHARED_MEMORY, os.W_OK) else None,
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> Flask:
        return self.app


def address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def serve(app: Flask, host: str, port: int) -> None:
    for log in (default_handler, *map(logging.getLogger, ("gunicorn.access", "gunicorn.error"))):
        log.addFilter(HideTransferTokens())
    # The workers are forked from this process. What is loaded by now is ready for their first
    # request and, left alone by the collector, stays shared between them.
    for template in app.jinja_env.list_templates():
        app.jinja_env.get_template(template)
    gc.freeze()
    Server(app, host, port).run()
