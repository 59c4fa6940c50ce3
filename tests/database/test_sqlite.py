from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from sqlalchemy import exc

from app.database import sqlite, transaction
from app.database.outages import check_writable


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_no_write_begins_during_anothers_turn(app, data_dir, monkeypatch):
    monkeypatch.setattr(sqlite, "TIMEOUT_SECONDS", 0)
    with app.app_context(), sqlite.write_lock(data_dir / "golf.sqlite3"):
        for write in (check_writable, transaction().__enter__):
            with pytest.raises(exc.TimeoutError):
                write()


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_a_swamped_worker_does_not_give_up_its_turn(app, data_dir, monkeypatch):
    pauses = []

    def come_back_a_minute_later(pause):
        pauses.append(pause)
        if len(pauses) == 5:
            other_writer.close()

    slow = SimpleNamespace(sleep=come_back_a_minute_later, monotonic=lambda: 60 * len(pauses))
    monkeypatch.setattr(sqlite, "time", slow)
    with app.app_context(), ExitStack() as other_writer:
        other_writer.enter_context(sqlite.write_lock(data_dir / "golf.sqlite3"))
        check_writable()
    assert len(pauses) == 5
