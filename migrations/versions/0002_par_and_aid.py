"""Each hole's par, whether a round was aided, its analysis, and what Restart took off."""

import sqlalchemy as sa
from alembic import op

from app.caddie.par import par
from app.engine.code import RoundCode
from app.engine.round import tee

revision = "0002"
down_revision = "0001"

# A round's pars take some 30 ms. Older games get theirs when they are read.
GIVEN_PARS = 1000


def upgrade() -> None:
    for name in ("pars", "hinted", "wiped", "analysis"):
        op.add_column("games", sa.Column(name, sa.Text, nullable=False, server_default=""))
    op.add_column("games", sa.Column("aided", sa.Integer, nullable=False, server_default="0"))
    # Which moves were taken back was not recorded, so any undo counts.
    op.execute("UPDATE games SET aided = 1 WHERE hints > 0 OR undos > 0")
    op.drop_index("ix_games_leaderboard", "games")
    op.create_index(
        "ix_games_leaderboard",
        "games",
        ["code", "attempt", "aided", "total", "finished_at"],
        sqlite_where=sa.text("total IS NOT NULL"),
        postgresql_where=sa.text("total IS NOT NULL"),
    )
    _give_pars(op.get_bind())


def _give_pars(connection: sa.Connection) -> None:
    latest = (
        f"SELECT id, code, shuffles, bests FROM games ORDER BY played_at DESC LIMIT {GIVEN_PARS}"
    )
    for id, code, shuffles, bests in connection.execute(sa.text(latest)).all():
        try:
            round_code = RoundCode.parse(str(code))
            holes = list(map(int, str(shuffles).split()))[: len(str(bests).split())]
        except ValueError:
            continue  # a damaged row is left as it is
        pars = " ".join(str(par(tee(round_code, *hole))) for hole in enumerate(holes, start=1))
        update = sa.text("UPDATE games SET pars = :pars WHERE id = :id")
        connection.execute(update, {"pars": pars, "id": id})
