import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import inspect, text

from app.config import SetupError
from app.database import db
from app.database.model import Model
from app.hosting import schema
from tests.support.stored import rows
from tests.support.tables import execute, fetch

NEXT_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "next", "{head}"

def upgrade():
    with op.batch_alter_table("players", recreate="{recreate}") as players:
        players.add_column(sa.Column("nickname", sa.Integer))
    {last_step}
"""


@pytest.fixture
def add_migration(app, tmp_path, monkeypatch):
    def add(last_step="pass"):
        folder = shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
        with app.app_context(), db.engine.connect() as connection:
            head = MigrationContext.configure(connection).get_current_revision()
            recreate = "always" if connection.dialect.name == "sqlite" else "auto"
        source = NEXT_MIGRATION.format(head=head, recreate=recreate, last_step=last_step)
        (folder / "versions/next.py").write_text(source)
        monkeypatch.setattr(schema, "MIGRATIONS", folder)

    return add


def player_columns():
    return [column["name"] for column in inspect(db.engine).get_columns("players")]


@pytest.fixture
def app(make_app):
    """These tests change its tables, so it is not the shared one."""
    return make_app()


def test_tables_and_migrations_agree(app):
    with app.app_context(), db.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Model.metadata) == []


def test_a_backup_has_every_table():
    assert set(schema.table_names()) == set(Model.metadata.tables)


def test_a_new_table_is_backed_up_and_restored_unlisted(app, add_migration, run):
    add_migration('op.create_table("cups", sa.Column("name", sa.Text))')
    with app.app_context():
        schema.migrate(db.engine)
        execute(text("INSERT INTO cups VALUES ('won')"))
        backup = run("backup", "-").stdout_bytes
        execute(text("DELETE FROM cups"))
        assert run("restore", "--force", "-", input=backup).exit_code == 0
        assert fetch(text("SELECT name FROM cups")) == [("won",)]


def test_an_upgrade_keeps_every_game_and_first_copies_a_sqlite_database(app, player, add_migration):
    player.play_holes(holes=2)
    before = rows(app)
    add_migration()
    with app.app_context():
        copy = schema.migrate(db.engine)
        assert "nickname" in player_columns()
        assert (copy is not None) == (db.engine.dialect.name == "sqlite")
        assert schema.migrate(db.engine) is None
    assert rows(app) == before
    if copy:
        with closing(sqlite3.connect(copy)) as old:
            assert old.execute("SELECT id, name FROM players").fetchall() == [(1, None)]


def test_an_upgrade_that_fails_changes_nothing(app, add_migration):
    add_migration(last_step="1 / 0")
    with app.app_context():
        with pytest.raises(ZeroDivisionError):
            schema.migrate(db.engine)
        assert "nickname" not in player_columns()


def test_a_newer_database_is_refused(app, make_app):
    with app.app_context():
        execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(SetupError, match="newer than this release"):
        make_app()
