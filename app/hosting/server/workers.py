"""Running the app under gunicorn.

Its gevent worker gives each connection a greenlet, so one that stalls holds up nobody else.
"""

import gc
import os
import resource
import signal
import sys
from contextlib import suppress
from pathlib import Path
from wsgiref.types import WSGIApplication

import gevent
from flask import Flask
from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter
from gunicorn.workers.base import Worker

from app import database
from app.coaching import queue
from app.config import Settings
from app.database import outages
from app.hosting import data_folder
from app.hosting.server import logs, ports
from app.hosting.server.timeouts import idle_seconds, with_timeouts
from app.web import jobs

SHARED_MEMORY = Path("/dev/shm")
CONNECTIONS = 4000  # for each worker
MAX_HEADER = 64 * 1024
UPKEEP_SECONDS = 3600
QUEUE_SECONDS = 5
RECONNECT_SECONDS = 2  # short, since a restart of the database closes every connection


class Master(Arbiter):  # type: ignore[misc]
    """Stops when its terminal is closed. gunicorn would take that signal as an order to reload."""

    def __init__(self, server: "Server") -> None:
        self.is_under_nohup = signal.getsignal(signal.SIGHUP) is signal.SIG_IGN
        super().__init__(server)

    def handle_hup(self) -> None:
        if not self.is_under_nohup:
            self.handle_term()


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, app: Flask, address: str) -> None:
        self.app = app
        self.address = address
        self.in_flight = set[object]()  # in each worker, its own requests
        self.watcher: gevent.Greenlet | None = None
        super().__init__()

    def load_config(self) -> None:
        settings: Settings = self.app.config["SETTINGS"]
        options = {
            "bind": self.address,
            "workers": settings.workers,
            "worker_class": "gevent",
            "worker_connections": CONNECTIONS,
            "keepalive": idle_seconds(settings),  # with gevent, also the limit for headers
            "reuse_port": ports.WORKERS_LISTEN,
            # The cookies of every other site on the same domain come in one header with ours.
            "limit_request_field_size": MAX_HEADER,
            "limit_request_line": 8190,  # the most that gunicorn allows
            "graceful_timeout": 8,  # Docker kills after ten
            "forwarded_allow_ips": "",  # app.web.proxy decides which headers to believe
            "pre_request": lambda _worker, request: self.in_flight.add(request),
            "post_request": lambda _worker, request: self.in_flight.discard(request),
            "post_worker_init": lambda worker: self.post_worker_init(worker),
            "worker_exit": lambda _server, _worker: self.worker_exit(),
            "on_exit": lambda _server: self.on_exit(),
            "logger_class": logs.SafeLogger,
            "loglevel": "warning",
            "accesslog": "-" if settings.access_log else None,
            "access_log_format": '%(h)s %(t)s "%(m)s %(U)s" %(s)s %(b)s %(M)sms',
            # These two let it run on a read-only root.
            "control_socket_disable": True,
            "worker_tmp_dir": str(SHARED_MEMORY) if os.access(SHARED_MEMORY, os.W_OK) else None,
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> WSGIApplication:
        return with_timeouts(self.app, idle_seconds(self.app.config["SETTINGS"]))

    def post_worker_init(self, worker: Worker) -> None:
        # Ctrl+C is then as clean a stop as SIGTERM, where gunicorn would cut requests short.
        for stop in (signal.SIGINT, signal.SIGQUIT):
            signal.signal(stop, worker.handle_exit)
        signal.signal(signal.SIGHUP, signal.SIG_IGN)  # the master decides what that means
        self.watcher = gevent.spawn(self.stop_when_done, worker)
        gevent.spawn(self.keep_up)
        gevent.spawn(self.stay_connected)
        gevent.spawn(self.watch_the_queue)

    def keep_up(self) -> None:
        while True:
            data_folder.tidy(self.app.config["SETTINGS"])
            gevent.sleep(UPKEEP_SECONDS)

    def stay_connected(self) -> None:
        """An open connection is how `golf restore` knows of a server on another machine."""
        while True:
            with self.app.app_context(), suppress(*outages.ERRORS):
                database.db.engine.connect().close()
            gevent.sleep(RECONNECT_SECONDS)

    def watch_the_queue(self) -> None:
        """This takes up the analyses that a restart, an outage or another worker has left."""
        while True:
            with self.app.app_context():
                queue.wake()
            gevent.sleep(QUEUE_SECONDS)

    def stop_when_done(self, worker: Worker) -> None:
        """After SIGTERM, gunicorn would wait for connections that are merely open, too."""
        while worker.alive or self.in_flight:
            gevent.sleep(0.2)
        sys.exit()

    def worker_exit(self) -> None:
        if self.watcher:
            self.watcher.kill()
        jobs.queue.stop()
        with self.app.app_context():
            database.db.engine.dispose()

    def on_exit(self) -> None:
        with self.app.app_context():
            database.checkpoint()


def serve(app: Flask, address: str) -> None:
    logs.filter_error_logs()
    # The workers are forked from this process. What is loaded by now is ready for their first
    # request and, left alone by the collector, stays shared between them.
    for template in app.jinja_env.list_templates():
        app.jinja_env.get_template(template)
    gc.freeze()
    gevent.wait(timeout=1)  # unlike threads, greenlets still running would be copied by the fork
    _allow_open_files()
    Master(Server(app, address)).run()


def _allow_open_files() -> None:
    # Each connection is a file, and the usual soft limit is 1,024 or fewer.
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 2 * CONNECTIONS)), hard))
