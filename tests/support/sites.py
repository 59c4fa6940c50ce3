"""One app for test after test.

A new app compiles its routes, its templates and its SQL again, which takes longer than most tests.
"""

from contextlib import contextmanager

from sqlalchemy import event

from app.config import sqlite_file
from app.database import db
from tests.support import stored
from tests.support.waiting import finish_analyses


def disconnect(app):
    with app.app_context():
        db.engine.dispose()


def _stop_flushing(connection, _record):
    connection.execute("PRAGMA synchronous = OFF")


class SharedSite:
    def __init__(self, app):
        self.app, self.rows = app, stored.snapshot(app)
        disconnect(app)  # SQLite then moves its write-ahead log into the file
        self.file = sqlite_file(app.config["SETTINGS"].database_url)
        self.contents = self.file and self.file.read_bytes()
        if self.file:  # these games need not outlast a power cut
            with app.app_context():
                event.listen(db.engine, "connect", _stop_flushing)

    @contextmanager
    def as_new(self):
        if self.file:
            self.file.parent.mkdir(0o700, exist_ok=True)
            self.file.touch(0o600)
            self.file.write_bytes(self.contents)
        else:
            stored.put_back(self.app, self.rows)
        self.app.extensions["limiter"].storage.reset()
        self.app.extensions.pop("has_warned_of_proxy", None)
        yield self.app
        finish_analyses()
        disconnect(self.app)
