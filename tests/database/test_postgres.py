"""Addresses, encodings and rights as hosts hand them out; and a replica that freezes."""

import subprocess

import psycopg
import pytest
from psycopg.conninfo import conninfo_to_dict

from app.config import Settings
from app.database import db, engine_transaction
from app.database import postgres as driver
from scripts.local_server import GOLF, environment, free_port
from tests.support.player import Player
from tests.support.waiting import wait_until

pytestmark = pytest.mark.slow


@pytest.fixture
def database(postgres):
    return {"DATABASE_URL": postgres.new_database()}


def options_for(address, monkeypatch):
    monkeypatch.setattr(
        driver.TimeoutConnection, "connect", lambda text, **_: conninfo_to_dict(text)
    )
    url = Settings.from_environment({"DATABASE_URL": address}).database_url
    return driver.engine_options(url)["creator"]()


@pytest.mark.parametrize(
    ("address", "options"),
    [
        ("postgres://golf:two%20words@db/golf", {"password": "two words", "host": "db"}),
        ("postgres://golf:a/b%c@d#e?@db:1/golf", {"password": "a/b%c@d#e?", "host": "db"}),
        (
            "postgresql+psycopg://a:1,b:2/golf?user=x@y",
            {"host": "a,b", "port": "1,2", "user": "x@y"},
        ),
        ("postgresql://[::1]/golf?options=-c%20x%3Dy", {"host": "::1", "options": "-c x=y"}),
        ("postgresql:///golf?host=/run/postgresql", {"host": "/run/postgresql"}),
        ("host=db dbname=golf password='a b'", {"host": "db", "password": "a b"}),
    ],
)
def test_an_address_is_read_as_psql_reads_it(monkeypatch, address, options):
    assert options_for(address, monkeypatch).items() >= (options | {"dbname": "golf"}).items()


@pytest.mark.parametrize(
    ("query", "variable", "seconds"),
    [("", "", "2"), ("", "9", "9"), ("?connect_timeout=30", "9", "30")],
)
def test_the_hosts_own_connect_timeout_is_kept(monkeypatch, query, variable, seconds):
    monkeypatch.setenv("PGCONNECT_TIMEOUT", variable)
    options = options_for(f"postgresql://golf@db/golf{query}", monkeypatch)
    assert options["connect_timeout"] == seconds


def test_of_two_hosts_the_one_that_answers_is_used(make_app, database):
    address = database["DATABASE_URL"].replace("@", f":two%20words@127.0.0.1:{free_port()},")
    assert Player(make_app(DATABASE_URL=address)).rename("Zoë").status == 200


def test_an_sql_ascii_database_holds_any_name(make_app, postgres):
    address = postgres.new_database("ENCODING 'SQL_ASCII' LOCALE 'C' TEMPLATE template0")
    assert "play as Zoë 李" in Player(make_app(DATABASE_URL=address)).rename("Zoë 李").text


@pytest.mark.parametrize(
    ("trouble", "words"),
    [("encoding", "LATIN1"), ("rights", "permission denied"), ("port", "refused")],
)
def test_a_database_that_will_not_do_is_refused_in_one_line(postgres, data_dir, trouble, words):
    latin = "ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0"
    address = postgres.new_database(latin if trouble == "encoding" else "")
    with psycopg.connect(address) as connection:
        connection.execute("REVOKE CREATE ON SCHEMA public FROM public")
        connection.execute(f"CREATE USER for_{trouble}")
    address = address.replace("golf@", f"for_{trouble}:two%20words@")
    if trouble == "port":
        address = address.replace(str(postgres.port), str(free_port()))
    env = environment(data_dir, DATABASE_URL=address, PORT=str(free_port()))
    run = subprocess.run([*GOLF, "serve"], env=env, capture_output=True, text=True, timeout=60)
    (line,) = run.stderr.splitlines()
    assert (run.returncode, words in line, "words" in line) == (1, True, False)


def test_the_others_recover_from_a_replica_that_freezes_with_the_lock(app, player):
    with app.app_context():
        frozen = engine_transaction(db.engine)
    connection = frozen.__enter__()
    assert player.get("/healthz").status == 503
    wait_until(lambda: player.get("/healthz").status == 200)
    player.open()
    assert player.play("d").stat("stock") == 15
    connection.invalidate()


def test_a_health_probe_writes_nothing(player, database):
    def newest_transaction():
        with psycopg.connect(database["DATABASE_URL"]) as connection:
            return connection.execute("SELECT xmin::text FROM alembic_version").fetchone()

    player.get("/healthz")
    before = newest_transaction()
    assert (player.get("/healthz").status, newest_transaction()) == (200, before)
