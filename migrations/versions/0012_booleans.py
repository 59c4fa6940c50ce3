"""Real booleans. SQLite has none, and keeps its 0 and 1."""

from alembic import op

revision = "0012"
down_revision = "0011"

WITH_DEFAULT = "games.aided transfers.is_lasting clubs.gives_head_starts drills.is_solved"
WITHOUT = """clubs.counts_aided club_rounds.counts_aided club_members.is_organiser
    club_members.is_removed club_memberships.is_confirmed club_results.is_aided"""


def upgrade() -> None:
    if op.get_bind().dialect.name != "postgresql":
        return
    for name in f"{WITH_DEFAULT} {WITHOUT}".split():
        table, column = name.split(".")
        alter = f"ALTER TABLE {table} ALTER COLUMN {column}"
        op.execute(f"{alter} DROP DEFAULT")
        op.execute(f"{alter} TYPE boolean USING {column} <> 0")
        if name in WITH_DEFAULT.split():
            op.execute(f"{alter} SET DEFAULT false")
