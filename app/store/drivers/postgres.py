"""PostgreSQL, directly or through a pooler, and even when it has stopped answering."""

import os
from contextlib import suppress
from typing import Any

import psycopg
from psycopg.abc import RV, PQGen
from psycopg.pq import TransactionStatus
from sqlalchemy import URL, Connection

from app.store.drivers import TIMEOUT_SECONDS

CONNECTIONS = 8  # for each worker
CONNECT_TIMEOUT_SECONDS = 2  # unless the host says otherwise


class TimeoutConnection(psycopg.Connection[Any]):
    """Hangs up on a server that does not answer. A frozen one cannot time a query out itself."""

    timeout_seconds: float | None = TIMEOUT_SECONDS

    def wait(self, gen: PQGen[RV], interval: float = 0.1, timeout: float | None = None) -> RV:
        try:
            return super().wait(gen, interval, timeout or self.timeout_seconds)
        except psycopg.OperationalError:
            if self.info.transaction_status is not TransactionStatus.ACTIVE:
                raise
        # Cancel the query, or one that is waiting for a lock would still run later.
        with suppress(psycopg.Error):
            self.cancel_safe(timeout=0.5)
        self.close()
        raise psycopg.OperationalError(f"no answer in {self.timeout_seconds} seconds")


def engine_options(url: URL) -> dict[str, Any]:
    timeout = os.environ.get("PGCONNECT_TIMEOUT") or CONNECT_TIMEOUT_SECONDS
    url = url.set(query={"connect_timeout": str(timeout), **url.query})
    address = url.set(drivername="postgresql").render_as_string(hide_password=False)

    def connect() -> TimeoutConnection:
        # Nothing is prepared, and nothing is SET: behind PgBouncer in transaction mode, the next
        # statement may run in another session.
        return TimeoutConnection.connect(address, prepare_threshold=None)

    return {"creator": connect, "pool_size": CONNECTIONS, "max_overflow": 0, "pool_pre_ping": True}


def disable_timeout(connection: Connection) -> None:
    """For a command's long queries. The connection is detached, so that no request reuses it."""
    driver = connection.connection.driver_connection
    if isinstance(driver, TimeoutConnection):
        driver.timeout_seconds = None
        connection.detach()
