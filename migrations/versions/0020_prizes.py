"""Prizes become rows. Everyone gets what they had, and what their games earn by today's rules."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from itertools import groupby
from typing import Any

import sqlalchemy as sa
from alembic import op

from app.core.engine.code import RoundCode
from app.core.engine.kinds import LONG_DAILY
from app.core.prizes.adding_up import added_up
from app.core.prizes.medals import Marks, Medal
from app.core.prizes.play import Play
from app.core.prizes.prize import HOLES, RUN, WINS, WON, Levels, Prize, better_of

revision = "0020"
down_revision = "0019"

DAMAGE = (AttributeError, LookupError, OverflowError, TypeError, ValueError)
TABLEAU, STOCK = 35, 16  # cards, in every deal that was stored before this revision
PLAYERS_AT_ONCE = 200

PLAYERS = sa.text("SELECT id FROM players ORDER BY id")
GAMES = sa.text(
    "SELECT id, player_id, code, attempt, moves, scores, pars, bests, aided, hints, hinted, "
    "on_hint, streak_day, longest_run FROM games WHERE player_id BETWEEN :first AND :last "
    "ORDER BY player_id, played_at, id"
)
WRITES = {
    "clears": sa.text("UPDATE games SET clears = :clears WHERE id = :id"),
    "wins": sa.text("UPDATE players SET wins_in_a_row = :wins WHERE id = :id"),
    "prizes": sa.text("INSERT INTO prizes VALUES (:id, :sort, :name, :level, NULL)"),
}

Rows = dict[str, list[dict[str, object]]]  # for each of the WRITES


def upgrade() -> None:
    _change_tables()
    connection = op.get_bind()
    ids = connection.scalars(PLAYERS).all()
    for start in range(0, len(ids), PLAYERS_AT_ONCE):
        some = ids[start : start + PLAYERS_AT_ONCE]
        games = connection.execute(GAMES, {"first": some[0], "last": some[-1]}).all()
        rows: Rows = {name: [] for name in WRITES}
        for player_id, own in groupby(games, key=lambda game: game.player_id):
            _award(player_id, own, rows)
        for name, statement in WRITES.items():
            if rows[name]:
                connection.execute(statement, rows[name])


def _change_tables() -> None:
    op.add_column("games", sa.Column("clears", sa.Text, nullable=False, server_default=""))
    op.drop_index("ix_games_runs", "games")
    op.add_column(
        "players", sa.Column("wins_in_a_row", sa.Integer, nullable=False, server_default="0")
    )
    op.create_table(
        "prizes",
        sa.Column("player_id", sa.Integer, nullable=False),
        sa.Column("sort", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("level", sa.Integer, nullable=False),
        sa.Column("won_at", sa.BigInteger),
        sa.PrimaryKeyConstraint("player_id", "sort", "name", name="pk_prizes"),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_prizes_player_id", ondelete="CASCADE"
        ),
    )
    op.create_index("ix_prizes_player_id_won_at", "prizes", ["player_id", "won_at"])


def _award(player_id: int, games: Iterator[Any], rows: Rows) -> None:
    earned, holes, wins = [], 0, 0
    for game in games:
        with suppress(*DAMAGE):  # a damaged game earns nothing, and is left as it is
            earned.append(_had(game))
            play = _play(game)
            earned += play.earned, _nine_hole_medal(play)
            if play.clears:
                holes += len(play.clears)
                rows["clears"].append({"id": game.id, "clears": " ".join(map(str, play.clears))})
            if play.code.holes == 1 and game.attempt == 1 and play.bests:
                wins = wins + 1 if play.clears and play.can_win_gold else 0
                earned.append({WINS: wins} if wins else {})
    if wins:
        rows["wins"].append({"id": player_id, "wins": wins})
    for prize, level in added_up(better_of(*earned, {HOLES: holes} if holes else {})).items():
        rows["prizes"].append({"id": player_id, **prize._asdict(), "level": int(level)})


def _had(game: Any) -> Levels:
    """A day of a streak stands however late it was played, and a run whatever help it had."""
    had = {RUN: game.longest_run} if game.longest_run in range(1, TABLEAU + 1) else {}
    if game.streak_day:
        had[Prize.streak_day(date.fromordinal(game.streak_day))] = WON
    return had


def _play(game: Any) -> Play:
    code, closed = RoundCode.parse(game.code), _numbers(game.scores)
    scores, last = closed, game.moves.rpartition("/")[2]
    if len(closed) < code.holes and len(last) - last.count("d") == TABLEAU:
        scores = (*closed, last.count("d") - STOCK)  # the hole in play is cleared
    hinted = _hinted_holes(game, in_play=len(closed) + 1)
    cleared = (number for number, score in enumerate(scores, 1) if score <= 0)
    return Play(
        code=code,
        is_finished=len(closed) == code.holes,
        can_win_gold=game.attempt == 1 and not game.aided,
        has_hints=game.hints > 0,
        scores=scores,
        pars=_numbers(game.pars),
        bests=_numbers(game.bests),
        clears=tuple(number for number in cleared if number not in hinted),
    )


def _hinted_holes(game: Any, in_play: int) -> set[int]:
    """Where a row does not say which hole each of its hints was on, any may have had one."""
    holes = [int(step.partition(":")[0]) for step in game.on_hint.split()]
    holes += [in_play] * len(game.hinted.split())
    return set(holes if len(holes) >= game.hints else range(1, in_play + 1))


def _nine_hole_medal(play: Play) -> Levels:
    """The rule by which the day's nine holes won their medals."""
    if not (play.code.kind == LONG_DAILY and play.code.day and play.is_finished):
        return {}
    marks = Marks(gold=max(sum(play.pars) - 12, sum(play.bests)), silver=sum(play.pars))
    medal = marks.medal_for(sum(play.scores)) if play.can_win_gold else Medal.BRONZE
    return {Prize.nine_hole_medal(play.code.day): medal}


def _numbers(text: str) -> tuple[int, ...]:
    numbers = tuple(map(int, text.split()))
    if any(abs(number) > TABLEAU for number in numbers):
        raise ValueError("no hole has such a score")
    return numbers
