import os
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings
from jinja2 import FileSystemBytecodeCache

from app import create_app
from app.background.jobs import JobQueue
from app.cli import golf
from app.config import Settings
from app.database import db, schema
from app.games import jobs
from app.installation.opening import opened
from app.table import markup
from app.web import cookie
from tests.support.player import Player
from tests.support.postgres import Postgres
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


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        migrate({"DATABASE_URL": server.template})
        yield server


@pytest.fixture(scope="session")
def migrated_sqlite(tmp_path_factory):
    """A test copies this file, which is far quicker than running every migration."""
    migrate({"GOLF_DATA_DIR": str(folder := tmp_path_factory.mktemp("migrated"))})
    return folder / "golf.sqlite3"


def migrate(environment):
    with opened(Settings.from_environment(environment)):
        schema.migrate(db.engine)


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def database(request):
    """The settings that choose an empty database. Tests that use it run once on each kind."""
    if request.param == "sqlite":
        return {}
    return {"DATABASE_URL": request.getfixturevalue("postgres").emptied_database()}


@pytest.fixture
def data_dir(tmp_path):
    return tmp_path / "data"


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    """Shared by every test's app, since compiling them takes longer than most tests do."""
    return FileSystemBytecodeCache(tmp_path_factory.mktemp("templates"))


@pytest.fixture
def make_app(database, data_dir, compiled_templates):
    """Start the app on this test's data, as often as the test likes."""
    apps = []

    def make(**more):
        app = create_app(
            Settings.from_environment({"GOLF_DATA_DIR": str(data_dir)} | database | more)
        )
        app.jinja_env.bytecode_cache = compiled_templates
        apps.append(app)
        return app

    yield make
    finish_analyses()
    for app in apps:
        with app.app_context():
            db.engine.dispose()
    # These would keep every test's app alive, until a garbage collection outlasted a transaction.
    cookie._contents.cache_clear()
    markup._call.cache_clear()


@pytest.fixture
def app(make_app, database, data_dir, migrated_sqlite, request):
    if database.get("DATABASE_URL"):
        request.getfixturevalue("postgres").skip_migrations(database["DATABASE_URL"])
    elif not data_dir.exists():
        data_dir.mkdir(0o700)
        Path(shutil.copy(migrated_sqlite, data_dir)).chmod(0o600)
    return make_app()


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
