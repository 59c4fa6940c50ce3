from datetime import date

import pytest

from app.core.engine.code import RoundCode
from app.core.engine.kinds import DAILY
from app.core.engine.round import tee
from app.web import jobs, limits
from tests.support.lines import CODE, START, greedy
from tests.support.player import Player
from tests.support.stored import rows


def use_up(app, player, limit):
    device = player.device
    with app.test_request_context():
        limiter = app.extensions["limiter"]
        limiter.hit(limit.per_player, limit.name, device, cost=limit.per_player.amount)


def test_too_many_new_rounds_get_a_429_that_says_when_to_come_back(player, friend):
    player.open("/")
    replies = [player.submit("[data-action=new]", follow=False) for _ in range(61)]
    assert [reply.status for reply in replies] == [303] * 60 + [429]
    assert f"Try again in {replies[-1].headers['Retry-After']} s" in replies[-1].text
    friend.open("/")
    assert friend.new_round().status == 200


def test_the_solver_is_limited_but_moves_never_are(player, app):
    player.open()
    use_up(app, player, limits.SOLVES)
    assert player.press(action="hint").status == 429
    assert rows(app) == []
    assert player.play("d" * len(START.stock)).status == 200


def test_a_rewind_is_solver_work(player, app):
    player.play_holes(holes=1)
    player.play("d" * 16 + greedy(tee(CODE, 2).after("d" * 16)))
    use_up(app, player, limits.SOLVES)
    assert player.press(action="rewind").status == 429
    assert not rows(app)[0].aided


def test_a_search_for_one_hole_is_solver_work(player, app):
    use_up(app, player, limits.SOLVES)
    assert player.get("/quick").status == 429


def test_a_days_marks_are_solver_work_until_the_first_move(player, app):
    use_up(app, player, limits.SOLVES)
    assert player.get("/short/2001-02-03").status == 429
    player.play_holes(RoundCode.of_day(date(2001, 2, 4), DAILY), holes=1)
    assert player.play("d").status == 200


def test_dropping_the_cookie_does_not_get_round_the_limit(app):
    app.extensions["limiter"].hit(limits.ROWS.per_address, limits.ROWS.name, "127.0.0.1", cost=600)
    player = Player(app)
    player.open()
    assert player.press(action="draw").status == 429


@pytest.mark.parametrize("database", [{}])
def test_a_classroom_behind_one_address_never_meets_them(app):
    for _ in range(40):
        pupil = Player(app)
        with app.test_request_context(environ_base={"REMOTE_ADDR": "127.0.0.1"}):
            # A very busy minute each: a winnable round, nine reviews and 25 hints.
            limits.hit(limits.SOLVES, jobs.SEARCH_COST + 9 * jobs.ANALYSIS_COST + 25)
            limits.hit(limits.ROWS, 10)
        pupil.open()
        assert pupil.press(action="hint").status == 200


def test_they_can_be_turned_off(make_app):
    player = Player(make_app(GOLF_RATE_LIMITS="off"))
    player.open("/")
    assert {player.submit("[data-action=new]", follow=False).status for _ in range(61)} == {303}


def test_a_crawler_uses_up_nothing_of_the_players_and_an_undeclared_proxy_is_logged(
    app, player, caplog
):
    player.open()
    with app.test_request_context(environ_base={"REMOTE_ADDR": "127.0.0.1"}):
        limiter, limit = app.extensions["limiter"], limits.SOLVES
        limiter.hit(limit.per_address, limit.name, "127.0.0.1 new", cost=limit.per_address.amount)
    for _ in range(2):
        crawled = Player(app).get("/short/2001-02-03", headers={"X-Forwarded-For": "192.0.2.1"})
    assert (crawled.status, player.press(action="hint").status) == (429, 200)
    assert caplog.text.count("set GOLF_TRUSTED_PROXIES") == 1
