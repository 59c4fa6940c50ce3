"""PostgreSQL, directly or through a pooler, and even when it has stopped answering."""

import os
from contextlib import suppress
from typing import Any

import psycopg
from psycopg.abc import RV, PQGen
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from psycopg.pq import TransactionStatus
from sqlalchemy import URL, Connection, text

from app.config import DATABASE_TIMEOUT_SECONDS as TIMEOUT_SECONDS
from app.config import SetupError

CONNECTIONS = 8  # for each worker
CONNECT_TIMEOUT_SECONDS = 2  # unless the host says otherwise
ADVISORY_LOCK = 0x601F  # any number will do, so long as every replica uses the same
IDLE_SECONDS, LONG_IDLE_SECONDS = 5, 30  # between two statements of a transaction
BEGIN_SNAPSHOT = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
SERVER_NAME = "golf serve"
CONNECTIONS_OF_SERVERS = text(
    "SELECT pid FROM pg_stat_activity WHERE datname = current_database() "
    f"AND starts_with(application_name, '{SERVER_NAME}') AND pid <> pg_backend_pid()"
)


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
    given: dict[str, Any] = url.translate_connect_args(username="user", database="dbname")
    given.update(url.query)
    options = {
        "connect_timeout": os.environ.get("PGCONNECT_TIMEOUT") or CONNECT_TIMEOUT_SECONDS,
        **conninfo_to_dict(**given),
        "client_encoding": "UTF8",  # an SQL_ASCII database would otherwise give bytes for text
    }

    def connect() -> TimeoutConnection:
        # Nothing is prepared, and nothing is SET for the session: behind PgBouncer in transaction
        # mode, the next statement may run in another.
        return TimeoutConnection.connect(make_conninfo("", **options), prepare_threshold=None)

    return {"creator": connect, "pool_size": CONNECTIONS, "max_overflow": 0, "pool_pre_ping": True}


def begin(connection: Connection, is_long: bool) -> None:
    """Take the site's one lock. PostgreSQL takes it back from a replica that freezes."""
    if is_long:
        disable_timeout(connection)
    idle, wait = (LONG_IDLE_SECONDS, 0) if is_long else (IDLE_SECONDS, TIMEOUT_SECONDS)
    connection.exec_driver_sql(
        f"BEGIN; SET LOCAL idle_in_transaction_session_timeout = '{idle}s'; "
        # With no timeout, each waiting connection of a frozen replica would hold the lock in turn.
        f"SET LOCAL lock_timeout = '{wait}s'; SELECT pg_advisory_xact_lock({ADVISORY_LOCK})"
    )


def require_unicode(connection: Connection) -> None:
    if connection.dialect.name != "postgresql":
        return
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise SetupError(
            f"The database's encoding is {encoding}, which cannot hold every player's name, so "
            "point DATABASE_URL at one made with `createdb --encoding UTF8 --template template0`."
        )


def for_a_server(url: URL) -> URL:
    """The address with a name by which `golf restore` knows a server. The host's own follows it."""
    given = str(url.query["conninfo"])
    own = conninfo_to_dict(given).get("application_name") or os.environ.get("PGAPPNAME", "")
    name = f"{SERVER_NAME} {own}".strip()
    return url.update_query_dict({"conninfo": make_conninfo(given, application_name=name)})


def disable_timeout(connection: Connection) -> None:
    """Let a command run long queries. The connection is detached, so that no request reuses it."""
    driver = connection.connection.driver_connection
    if isinstance(driver, TimeoutConnection):
        driver.timeout_seconds = None
        connection.detach()
