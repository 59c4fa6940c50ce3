"""The tables. A change here needs a migration, and a test checks that the two agree."""

from sqlalchemy import (
    BigInteger,
    Column,
    Float,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    PrimaryKeyConstraint,
    ScalarSelect,
    Table,
    Text,
    UniqueConstraint,
    bindparam,
    select,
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


# Tables with an id use AUTOINCREMENT, or SQLite would hand a deleted row's id to a new row.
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

# For use inside other queries, which then take a `device` parameter.
PLAYER_OF_DEVICE: ScalarSelect[int] = (
    select(devices.c.player_id).where(devices.c.id == bindparam("device")).scalar_subquery()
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
    Column("receipt", Text, nullable=False, server_default=""),
    # These are derived, and stored so that Your rounds need not read every game.
    Column("streak_day", Integer),  # a daily's date as an ordinal, once a hole is closed
    Column("kind", Text),  # the rules and the length. This and the rest wait for the finish.
    Column("to_par", Integer),
    Column("holes_at_par", Integer),  # or better
    Column("holes_cleared", Integer),
    Column("longest_run", Integer),
    UniqueConstraint("code", "player_id", "attempt"),
    Index("ix_games_finished", "player_id", "finished_at"),
    Index("ix_games_streak", "player_id", "streak_day"),
    Index(
        "ix_games_uncounted",
        "player_id",
        "finished_at",
        sqlite_where=text("kind IS NULL"),
        postgresql_where=text("kind IS NULL"),
    ),
    # A game is in these two only once it is finished, so moves do not have to update them.
    Index(
        "ix_games_statistics",
        *("player_id", "attempt", "kind", "aided", "finished_at"),
        *("to_par", "holes_at_par", "holes_cleared", "longest_run"),
        sqlite_where=text("to_par IS NOT NULL"),
        postgresql_where=text("to_par IS NOT NULL"),
    ),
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
    Index(
        "ix_games_playing",
        "code",
        "attempt",
        sqlite_where=text("finished_at IS NULL"),
        postgresql_where=text("finished_at IS NULL"),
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
    Column("is_lasting", Integer, nullable=False, server_default="0"),  # a recovery link
)

clubs = Table(
    "clubs",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("token", Text, nullable=False, unique=True),
    Column("name", Text, nullable=False),
    Column("rules", Text, nullable=False),
    Column("counts_aided", Integer, nullable=False),
    Column("seed", Text, nullable=False),
    Column("old_token", Text, nullable=False, server_default="", index=True),
    Column("deals", Text, nullable=False, server_default="any"),
    Column("holes", Integer, nullable=False, server_default="9"),
    Column("schedule", Text, nullable=False, server_default=""),
    Column("season_length", Integer, nullable=False, server_default="0"),
    Column("gives_head_starts", Integer, nullable=False, server_default="0"),
    sqlite_autoincrement=True,
)


def _club_id() -> Column[int]:
    return Column("club_id", Integer, ForeignKey("clubs.id", ondelete="CASCADE"), nullable=False)


club_rounds = Table(
    "club_rounds",
    metadata,
    _club_id(),
    Column("number", Integer, nullable=False),
    Column("season", Integer, nullable=False),
    Column("week", Integer, nullable=False),
    Column("code", Text, nullable=False, index=True),
    Column("counts_aided", Integer, nullable=False),
    Column("closes_at", BigInteger),
    Column("head_starts", Text, nullable=False),
    PrimaryKeyConstraint("club_id", "number"),
)

club_members = Table(
    "club_members",
    metadata,
    _club_id(),
    Column("number", Integer, nullable=False),
    Column("name", Text),
    Column("joined_at", BigInteger, nullable=False),
    Column("is_organiser", Integer, nullable=False),
    Column("left_at", BigInteger),
    Column("is_removed", Integer, nullable=False),
    PrimaryKeyConstraint("club_id", "number"),
)

club_memberships = Table(
    "club_memberships",
    metadata,
    _club_id(),
    _player_id(),
    Column("member", Integer, nullable=False),
    Column("claimed_at", BigInteger),
    Column("is_confirmed", Integer, nullable=False),
    PrimaryKeyConstraint("club_id", "player_id"),
)

club_results = Table(
    "club_results",
    metadata,
    _club_id(),
    Column("round", Integer, nullable=False),
    Column("season", Integer, nullable=False),
    Column("entrant", Integer, nullable=False),
    Column("member", Integer, nullable=False),
    Column("player_id", Integer, ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("total", Integer, nullable=False),
    Column("head_start", Integer, nullable=False),
    Column("is_aided", Integer, nullable=False),
    Column("handed_in_at", BigInteger, nullable=False),
    Column("points", Integer),
    PrimaryKeyConstraint("club_id", "round", "entrant"),
)

# A season's results, counted up as each round closes, so that a page need not read them all.
club_tallies = Table(
    "club_tallies",
    metadata,
    _club_id(),
    Column("season", Integer, nullable=False),
    Column("member", Integer, nullable=False),
    Column("tally", Text, nullable=False),
    PrimaryKeyConstraint("club_id", "season", "member"),
)

# A drill that came from the player's own mistake, or a generated one that they have tried.
drills = Table(
    "drills",
    metadata,
    _player_id(),
    Column("name", Text, nullable=False),
    Column("drill", Text, nullable=False),
    Column("cost", Float),  # of the mistake, if it was their own
    Column("tried_on", Text),  # the player's own date. This and the rest are of the latest try.
    Column("tried_at", BigInteger),
    Column("run", Text, nullable=False, server_default=""),
    Column("is_solved", Integer, nullable=False, server_default="0"),
    PrimaryKeyConstraint("player_id", "name"),
)
