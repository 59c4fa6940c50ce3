"""The tables with their values as they are stored, and not as the models parse them."""

from sqlalchemy import MetaData, Text

import app.factory
import app.hosting.keys  # noqa: F401 (between them, these import every model)
from app.database import db, engine_transaction
from app.database.model import Model, Parsed

metadata = MetaData()
for table in Model.metadata.sorted_tables:
    for column in table.to_metadata(metadata).columns:
        if isinstance(column.type, Parsed):
            column.type = Text()


def __getattr__(name):
    try:
        return metadata.tables[name]
    except KeyError:
        raise AttributeError(name) from None


def fetch(query):
    with db.engine.connect() as connection:
        return connection.execute(query).all()


def execute(statement):
    with engine_transaction(db.engine) as connection:
        connection.execute(statement)


BACK_TO_0020 = (
    *(f"DROP INDEX ix_games_{name}" for name in ("queued", "awaited_at")),
    *(f"ALTER TABLE games DROP COLUMN {name}" for name in ("awaited_at", "taken_until")),
    "DROP TABLE challenges",
    "ALTER TABLE club_rounds DROP COLUMN absent",
    "UPDATE alembic_version SET version_num = '0020'",
)
