"""Migration 0020 gives old games what the same play wins today."""

from datetime import date

import pytest
from sqlalchemy import text

from app.core.engine.code import RoundCode
from app.core.engine.kinds import LONG_DAILY, Deals, Kind
from app.core.prizes.medals import Medal
from app.core.prizes.prize import HOLES, STREAK, Prize
from app.core.solver.courses import lay_out
from app.core.tour import CODES
from app.database import db
from app.hosting import schema
from tests.support.lines import best, daily, greedy, lazy
from tests.support.prizes import count, held
from tests.support.stored import rows, tamper, tamper_with_latest
from tests.support.tables import BACK_TO_0020, execute

BACK_TO_0019 = (
    *BACK_TO_0020,
    "DROP TABLE prizes",
    "ALTER TABLE games DROP COLUMN clears",
    "ALTER TABLE players DROP COLUMN wins_in_a_row",
    "CREATE INDEX ix_games_runs ON games (player_id, longest_run)",
    "UPDATE alembic_version SET version_num = '0019'",
)


@pytest.fixture
def app(make_app, clock):
    """These tests change its tables, so it is not the shared one."""
    return make_app()


def upgrade(app):
    rows(app)  # which waits for the caddie
    with app.app_context():
        for statement in BACK_TO_0019:
            execute(text(statement))
        schema.migrate(db.engine)


def test_old_games_earn_what_the_same_play_does_now(player, app):
    for seed, style in enumerate((best, lazy, best, best)):
        player.play_holes(RoundCode(Kind(deals=Deals.GENTLE, holes=1), seed), style=style)
    player.play_holes(daily(10), style=lazy)
    player.play_holes(daily(10), style=best, attempt=2)
    player.play_holes(daily(11), style=best)
    player.play_holes(CODES[0], style=best)
    player.play_holes(CODES[1], holes=2, style=best)
    player.press(action="hint")
    player.play_holes(CODES[1], holes=1, style=best)
    player.open(f"/r/{CODES[2]}")
    player.play(best(lay_out(CODES[2]).tee(1)))  # and it is left open
    before, games = held(player), rows(app)
    upgrade(app)
    assert held(player) == before
    assert [game.clears for game in rows(app)] == [game.clears for game in games]
    assert not player.open(f"/r/{CODES[2]}").all("[data-new-prize]")
    player.press(action="undo")
    assert count(player.press(action="redo")) == before[HOLES]


def test_a_streak_that_was_made_up_late_keeps_its_length(player, app):
    for day in range(5, 12):
        player.play_holes(daily(day, LONG_DAILY), holes=1, style=greedy)
    upgrade(app)
    assert held(player)[STREAK] == 7
    assert player.get("/today").one("[data-streak]")["data-streak"] == "7"


@pytest.mark.parametrize(
    ("total", "aided", "medal"),
    [
        (18, False, Medal.GOLD),
        (19, False, Medal.SILVER),
        (30, False, Medal.SILVER),
        (31, False, Medal.BRONZE),
        (18, True, Medal.BRONZE),
    ],
)
def test_nine_holes_with_a_par_of_30_keep_their_medal(player, app, total, aided, medal):
    player.play_holes(daily(1, LONG_DAILY), style=lazy)
    tamper(app, scores=f"{total}{' 0' * 8}", pars=f"6{' 3' * 8}", bests="0 " * 9, aided=aided)
    upgrade(app)
    assert held(player)[Prize.nine_hole_medal(date(2026, 3, 1))] == medal


def test_a_game_that_does_not_say_where_its_hint_was_wins_no_star(player, app):
    player.play_holes(CODES[0], style=best)
    tamper(app, hints=1, aided=True)
    upgrade(app)
    assert player.get("/tour").one("[data-course='1']")["data-stars"] == "0"


@pytest.mark.parametrize("database", [{}])
@pytest.mark.parametrize("column", ["code", "scores", "pars", "hints", "streak_day", "on_hint"])
def test_a_damaged_game_spoils_no_other(player, app, column):
    player.play_holes(CODES[0], style=best)
    player.play_holes(daily(11), style=lazy)
    tamper_with_latest(app, **{column: "x"})
    upgrade(app)
    assert held(player)[HOLES] == 3
