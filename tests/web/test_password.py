from datetime import date

import pytest

from app.core.engine.code import RoundCode
from tests.support.lines import CODE
from tests.support.player import HTMX, Player
from tests.support.stored import play_holes, rows

LONG_DAILY = RoundCode.of_day(date(2026, 1, 1))
PASSWORD = "Gran’s café 7"


@pytest.fixture
def database():
    return {}


@pytest.fixture
def app(make_app):
    return make_app(GOLF_PASSWORD=PASSWORD)


def enter(player, address="/", password=PASSWORD):
    player.open(address)
    player.page = player.submit("[data-action=enter]", password=password)
    return player.page


def test_without_the_password_no_route_shows_or_changes_anything(app, player):
    play_holes(app, "finisher")
    before, token = rows(app), player.open().one("[name=csrf_token]")["value"]
    open_to_all = {"/healthz", "/favicon.ico", "/manifest.webmanifest", "/preview.png", "/enter"}
    open_to_all.add("/sw.js")
    for rule in app.url_map.iter_rules():
        address = rule.build(
            {"code": LONG_DAILY, "number": 1, "token": "0" * 32, "filename": "x", "name": "x"}
            | {"season": 1, "question": "remove"},
            False,
        )[1]
        if rule.endpoint == "static" or address in open_to_all:
            continue
        for method in rule.methods & {"GET", "POST"}:
            for headers in ({}, HTMX):
                reply = player.send(method, address, data={"csrf_token": token}, headers=headers)
                assert (reply.status, reply.all("[data-card], [data-total], bdi")) == (403, []), (
                    address
                )
    assert rows(app) == before
    assert Player(app).get("/healthz").status == 200


@pytest.mark.parametrize("link", [f"/r/{CODE}", f"/r/{CODE}。", f"/join?code={CODE}%20%E2%9B%B3"])
def test_it_is_asked_once_and_leads_to_the_link_that_was_opened(player, link):
    assert "not the password" in enter(player, link, "guess").text
    assert player.submit("[data-action=enter]", password=PASSWORD).link.endswith(str(CODE))
    assert player.open("/").stat("left") == 35


def test_it_reads_the_same_however_a_phone_types_it(player):
    assert enter(player, password=" Gran's  cafe\u0301 \uff17 ").status == 200


def test_wrong_guesses_are_limited_even_without_a_cookie_and_right_ones_are_not(app):
    assert {enter(Player(app)).status for _ in range(25)} == {200}
    assert [enter(Player(app), password="x").status for _ in range(21)] == [403] * 20 + [429]
    assert enter(Player(app)).status == 429


def test_changing_it_asks_again_and_loses_no_game(player, make_app):
    enter(player, f"/r/{CODE}")
    player.play("35")
    returning = player.twin(make_app(GOLF_PASSWORD="another"))
    assert returning.open().status == 403
    assert enter(returning, f"/r/{CODE}", "another").stat("left") == 33


def test_a_new_secret_key_or_deleting_your_data_does_not_ask_again(player, make_app):
    enter(player, "/me/delete")
    assert player.submit(".danger").status == 200
    returning = player.twin(make_app(GOLF_PASSWORD=PASSWORD, GOLF_SECRET_KEY="k" * 32))
    assert returning.open().status == 200


def test_it_can_come_from_a_file(make_app, tmp_path):
    (tmp_path / "password").write_text(f"\ufeff{PASSWORD}\r\n")
    player = Player(make_app(GOLF_PASSWORD_FILE=str(tmp_path / "password")))
    assert (player.open().status, enter(player).status) == (403, 200)


def test_a_head_request_is_no_guess(player):
    for _ in range(6):
        assert player.send("HEAD", "/enter", follow=False).status == 302
    assert enter(player).status == 200


def test_after_a_lock_out_the_visitor_still_arrives_at_their_link(player, app):
    enter(player, f"/r/{CODE}", "guess")
    for _ in range(5):
        player.page = player.submit("[data-action=enter]", password="guess")
    assert (player.page.status, "Try again in" in player.page.text) == (429, True)
    app.extensions["limiter"].storage.reset()
    player.open(player.page.one("form")["action"])  # a reload
    assert player.submit("[data-action=enter]", password=PASSWORD).link.endswith(str(CODE))


def test_a_wrong_password_leads_to_a_page_that_back_can_return_to(player):
    player.open()
    reply = player.submit("[data-action=enter]", follow=False, password="guess")
    assert (reply.status, reply.headers["Location"]) == (303, f"/r/{CODE}")


def test_a_missing_cookie_does_not_forget_the_link(app, player):
    stranger = Player(app)
    stranger.page = player.open()
    page = stranger.submit("[data-action=enter]", password=PASSWORD)
    assert "needs a cookie" in page.text
    assert page.one("main .primary")["href"] == f"/r/{CODE}"
