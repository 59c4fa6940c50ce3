import gc
import os
import shutil
from datetime import UTC, datetime

import pytest
import time_machine
from click.testing import CliRunner
from hypothesis import settings
from jinja2 import FileSystemBytecodeCache

from app import create_app
from app.background.jobs import JobQueue
from app.cli import golf
from app.config import Settings
from app.table import markup
from app.web import cookie, jobs
from tests.support import stored
from tests.support.clubs import found, join
from tests.support.player import Player
from tests.support.postgres import Postgres
from tests.support.rendering import templates_only_show
from tests.support.sites import SharedSite, disconnect
from tests.support.waiting import finish_analyses

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI") == "true":
        report.outcome = "failed"
        report.longrepr = f"With CI=true nothing may be skipped. {report.longrepr[2]}"
    return report


def pytest_terminal_summary(terminalreporter):
    if skipped := terminalreporter.stats.get("skipped"):
        terminalreporter.section(f"{len(skipped)} TESTS WERE SKIPPED", "!", red=True, bold=True)
        for reason in sorted({report.longrepr[2] for report in skipped}):
            terminalreporter.line(reason, red=True)


def pytest_collection_finish():
    # The garbage collector would spend a tenth of the run on objects that live to its end.
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


def uses_shared_site(request):
    """A test that takes this file's `app` must find its data where the shared site keeps it."""
    return "shared_sites" in request.fixturenames


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def database(request):
    """The settings that choose an empty database. Tests that use it run once on each kind."""
    if request.param == "sqlite":
        return {}
    server = request.getfixturevalue("postgres")
    url = server.shared if uses_shared_site(request) else server.emptied_database()
    return {"DATABASE_URL": url}


@pytest.fixture
def data_dir(request, tmp_path, tmp_path_factory):
    """A folder that does not exist yet. The shared sites always have the same one."""
    if not uses_shared_site(request):
        return tmp_path / "data"
    shutil.rmtree(folder := tmp_path_factory.getbasetemp() / "shared", ignore_errors=True)
    folder.mkdir()
    return folder / "data"


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    """Every app shares these, since compiling them takes longer than most tests do."""
    return FileSystemBytecodeCache(tmp_path_factory.mktemp("templates"))


@pytest.fixture
def faults_in_templates():
    with templates_only_show() as faults:
        yield faults


@pytest.fixture
def make_app(database, data_dir, compiled_templates, faults_in_templates):
    """Start an app on this test's data, as often as the test likes."""
    apps = []

    def make(**more):
        environment = {"GOLF_DATA_DIR": str(data_dir)} | database | more
        apps.append(app := create_app(Settings.from_environment(environment)))
        app.jinja_env.bytecode_cache = compiled_templates
        return app

    yield make
    finish_analyses()
    for app in apps:
        disconnect(app)
    if apps:
        # These caches would keep the apps alive, and make each garbage collection slower.
        cookie._contents.cache_clear()
        markup._call.cache_clear()


@pytest.fixture(scope="session")
def shared_sites():
    """By the address of its database, each site that has been started."""
    return {}


@pytest.fixture
def app(shared_sites, make_app, database):
    """A site with no players. A test that changes its settings or its tables uses `make_app`."""
    url = database.get("DATABASE_URL")
    if url not in shared_sites:
        shared_sites[url] = SharedSite(make_app())
    with shared_sites[url].as_new() as app:
        yield app


@pytest.fixture
def player(app):
    return Player(app)


@pytest.fixture
def friend(app):
    return Player(app)


@pytest.fixture
def run(database, data_dir):
    """Run a `golf` command on this test's data."""

    def run(*arguments, input=None, **settings):
        env = {"DATABASE_URL": None, "GOLF_DATA_DIR": str(data_dir)} | database | settings
        return CliRunner().invoke(golf, list(map(str, arguments)), input=input, env=env)

    return run


@pytest.fixture
def new_jobs(monkeypatch):
    """A queue for the site that remembers no earlier test's results."""
    monkeypatch.setattr(jobs, "queue", queue := JobQueue())
    yield queue
    queue.stop()


@pytest.fixture
def clock():
    """Wednesday, 11 March 2026. Europe's clocks go forward on the 29th."""
    with time_machine.travel(datetime(2026, 3, 11, 12, tzinfo=UTC)) as clock:
        yield clock


@pytest.fixture(scope="session")
def made_once():
    return {}


@pytest.fixture
def once(app, made_once):
    """Run a slow set-up in the first test that wants it. Later tests get its rows and cookies."""

    def once(set_up, *players):
        if (key := (app, set_up.__code__)) not in made_once:
            result = set_up()
            made_once[key] = result, stored.snapshot(app), [each.cookie for each in players]
            return result
        result, rows, cookies = made_once[key]
        stored.put_back(app, rows)
        for player, kept in zip(players, cookies, strict=True):
            player.client.set_cookie(kept.key, kept.value)
        return result

    return once


@pytest.fixture
def link(player, friend, clock, once):
    """Ada's club of three-hole rounds, which Bo has joined. They are members 1 and 2."""

    def set_up():
        link = found(player, holes="3")
        assert join(friend, link, "Bo").status == 200
        return link, datetime.now(UTC)

    link, done_at = once(set_up, player, friend)
    clock.move_to(done_at)
    return link


@pytest.fixture
def cy(app, link):
    cy = Player(app)
    join(cy, link, "Cy")
    return cy
