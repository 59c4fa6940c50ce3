"""The tables. A change here needs a migration, and a test checks that the two agree."""

from sqlalchemy import (
    BigInteger,
    Column,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    text,
)

# SQLite can only alter a constraint that has a name.
metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


def _player_id() -> Column[int]:
    owner = ForeignKey("players.id", ondelete="CASCADE")
    return Column("player_id", Integer, owner, nullable=False, index=True)


# Both tables with an id use AUTOINCREMENT, or SQLite would hand a deleted row's id to a new row.
players = Table(
    "players",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text),
    sqlite_autoincrement=True,
)

# A device is a browser, known by the id in its cookie. Several can belong to one player.
devices = Table(
    "devices",
    metadata,
    Column("id", Text, primary_key=True),
    _player_id(),
)

games = Table(
    "games",
    metadata,
    Column("id", Integer, primary_key=True),
    _player_id(),
    Column("code", Text, nullable=False),
    Column("attempt", Integer, nullable=False),
    Column("version", Integer, nullable=False),
    Column("shuffles", Text, nullable=False),
    Column("moves", Text, nullable=False),
    Column("undone", Text, nullable=False),
    Column("scores", Text, nullable=False),
    Column("bests", Text, nullable=False),
    Column("hint", Text, nullable=False),
    Column("hints", Integer, nullable=False),
    Column("undos", Integer, nullable=False),
    Column("total", Integer),
    Column("started_at", BigInteger, nullable=False),
    Column("played_at", BigInteger, nullable=False),
    Column("finished_at", BigInteger),
    Column("pars", Text, nullable=False, server_default=""),
    Column("hinted", Text, nullable=False, server_default=""),
    Column("wiped", Text, nullable=False, server_default=""),
    Column("analysis", Text, nullable=False, server_default=""),
    Column("aided", Integer, nullable=False, server_default="0"),
    UniqueConstraint("code", "player_id", "attempt"),
    # A game is in this index only once it is finished, so moves do not have to update it.
    Index(
        "ix_games_leaderboard",
        "code",
        "attempt",
        "aided",
        "total",
        "finished_at",
        sqlite_where=text("total IS NOT NULL"),
        postgresql_where=text("total IS NOT NULL"),
    ),
    sqlite_autoincrement=True,
)

transfers = Table(
    "transfers",
    metadata,
    Column("token_hash", Text, primary_key=True),
    _player_id(),
    Column("expires_at", BigInteger, nullable=False),
    Column("accepted_by", Text),  # a device
)
