"""Filling a benchmark's SQLite database with other people's finished games."""

import json
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import Random

from app.core.engine.code import RoundCode
from app.core.engine.round import HOLES

# Of a real game's length. Nothing replays these rows; they only fill the table and its indexes.
MOVES = "/".join(["34dd1d612d3dd1d7436462d15d15dddd77d234d73d4"] * HOLES)
ANALYSIS = json.dumps([[2.5, [[8, 1.1, "75"], [20, 0.9, "34"]], None, 1]] * HOLES)
INSERT = f"""INSERT INTO games (player_id, code, scores, total, attempt, version, shuffles, moves,
    undone, bests, pars, hint, hints, undos, started_at, played_at, finished_at, analysis)
    VALUES (?, ?, ?, ?, 1, 400, '0 0 0 0 0 0 0 0 0', '{MOVES}',
    '', '0 0 0 0 0 0 0 0 0', '0 0 0 0 0 0 0 0 0', '', 0, 0, 1, 1, 1, '{ANALYSIS}')"""


def fill(data_dir: Path, games: int, code_of: Callable[[int], RoundCode]) -> None:
    """One new player and device for each game."""
    random = Random(0)
    with closing(sqlite3.connect(data_dir / "golf.sqlite3")) as database:
        for n in range(games):
            scores = [random.randint(-2, 8) for _ in range(HOLES)]
            player = database.execute("INSERT INTO players DEFAULT VALUES").lastrowid
            database.execute(
                "INSERT INTO devices VALUES (?, ?)", (random.randbytes(16).hex(), player)
            )
            database.execute(
                INSERT, (player, str(code_of(n)), " ".join(map(str, scores)), sum(scores))
            )
        database.commit()
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
