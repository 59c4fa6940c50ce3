"""What Your rounds needs of each game, so that it does not have to read them all."""

from contextlib import suppress

import sqlalchemy as sa
from alembic import op

from app.engine.code import RoundCode

revision = "0007"
down_revision = "0006"

FIGURES = ("to_par", "holes_at_par", "holes_cleared", "longest_run")
BATCH = 2000


def upgrade() -> None:
    op.add_column("games", sa.Column("streak_day", sa.Integer))
    op.add_column("games", sa.Column("kind", sa.Text))
    for name in FIGURES:
        op.add_column("games", sa.Column(name, sa.Integer))
    _fill(op.get_bind())
    op.create_index("ix_games_finished", "games", ["player_id", "finished_at"])
    op.create_index("ix_games_streak", "games", ["player_id", "streak_day"])
    grouping = ("player_id", "attempt", "kind", "aided", "finished_at")
    counted = sa.text("to_par IS NOT NULL")
    op.create_index(
        "ix_games_statistics",
        "games",
        [*grouping, *FIGURES],
        sqlite_where=counted,
        postgresql_where=counted,
    )
    uncounted = sa.text("kind IS NULL")
    op.create_index(
        "ix_games_uncounted",
        "games",
        ["player_id", "finished_at"],
        sqlite_where=uncounted,
        postgresql_where=uncounted,
    )


def _fill(connection: sa.Connection) -> None:
    names = ("streak_day", "kind", *FIGURES)
    update = f"UPDATE games SET {', '.join(f'{name} = :{name}' for name in names)} WHERE id = :id"
    batch = sa.text(
        "SELECT id, code, moves, scores, pars FROM games "
        f"WHERE id > :after AND scores <> '' ORDER BY id LIMIT {BATCH}"
    )
    after = 0
    while rows := connection.execute(batch, {"after": after}).all():
        after = rows[-1].id
        values = [
            dict.fromkeys(names) | _derived(*map(str, row[1:])) | {"id": row.id} for row in rows
        ]
        connection.execute(sa.text(update), values)


def _derived(code: str, moves: str, scores: str, pars: str) -> dict[str, object]:
    """A game that lacks its pars is counted when its player next opens Your rounds."""
    found: dict[str, object] = {}
    with suppress(ValueError):  # a damaged row is left as it is
        round = RoundCode.parse(code)
        found["streak_day"] = round.day.toordinal() if round.day else None
        holes = list(zip(map(int, scores.split()), map(int, pars.split()), strict=True))
        if len(holes) == round.holes and all(abs(n) < 100 for hole in holes for n in hole):
            found |= {
                "kind": f"{round.rules} {round.holes}",
                "to_par": sum(score - par for score, par in holes),
                "holes_at_par": sum(score <= par for score, par in holes),
                "holes_cleared": sum(score <= 0 for score, _ in holes),
                "longest_run": max(map(len, moves.replace("/", "d").split("d"))),
            }
    return found
