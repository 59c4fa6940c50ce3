from urllib.parse import quote

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from jinja2 import UndefinedError
from sqlalchemy import exc
from werkzeug.test import create_environ, run_wsgi_app

from app.models import players
from tests.support.clubs import found
from tests.support.lines import CODE
from tests.support.player import HTMX, Player
from tests.support.stored import rows

DRAW = {"action": "draw"}


@pytest.fixture
def form(player, app):
    """The table's fields after one move. No test that takes them may change the game."""
    player.open()
    fields = player.play("3").table_form[1]
    before = rows(app)
    yield fields
    assert rows(app) == before


def explains(page, status, words):
    return page.status == status and words in page.text and page.all("a[href]")


@pytest.mark.parametrize("headers", [{}, HTMX])
@pytest.mark.parametrize(
    ("sent", "status", "words"),
    [
        ({}, 400, "“action”"),
        ({"action": "shuffle"}, 400, "“action”"),
        ({"card": "ZZ"}, 400, "“card”"),
        ({"card": "KH"} | DRAW, 400, "“action”"),
        ({"column": "12"}, 400, "“column”"),
        ({"column": ""}, 400, "“column”"),
        (DRAW | {"version": None}, 400, "“version”"),
        (DRAW | {"version": "²"}, 400, "“version”"),
        (DRAW | {"attempt": "9" * 30}, 400, "“attempt”"),
        (DRAW | {"attempt": "9" * 400}, 400, "“attempt”"),
        (DRAW | {"version": "9" * 400}, 400, "“version”"),
        (DRAW | {"version": "9" * 5000}, 400, "“version”"),
        (DRAW | {"attempt": "2"}, 404, "no longer here"),
        (DRAW | {"csrf_token": None}, 400, "out of date"),
        (DRAW | {"csrf_token": "é"}, 400, "out of date"),
        (DRAW | {"padding": "x" * 16 * 1024}, 413, "larger than 16 KB"),
    ],
)
def test_a_bad_move_is_explained(player, form, sent, status, words, headers):
    data = {name: value for name, value in (form | sent).items() if value is not None}
    reply = player.send("POST", f"/r/{CODE}", data=data, headers=headers)
    assert explains(reply, status, words)
    assert reply.headers.get("HX-Retarget") == ("#notice" if headers else None)


def test_someone_elses_token_is_refused(player, friend, form):
    theirs = friend.open().table_form[1]["csrf_token"]
    assert explains(player.press(action="draw", csrf_token=theirs), 400, "Nothing was changed")


def test_without_its_cookie_a_post_is_explained_and_sets_none(app, form):
    reply = Player(app).send("POST", f"/r/{CODE}", data=form | DRAW)
    assert explains(reply, 400, "Allow cookies")
    assert "Set-Cookie" not in reply.headers


def test_a_damaged_cookie_is_explained(player, form):
    player.client.set_cookie(player.cookie.key, player.cookie.value[:-9])
    assert explains(player.press(action="draw"), 400, "cookie for this game is damaged")
    assert "was damaged" in player.open("/").one("#notice").text
    assert "was damaged" not in player.open("/").text


@pytest.mark.parametrize(
    ("method", "url", "status"),
    [
        ("GET", "/nowhere", 404),
        ("GET", "/static/old/x.css", 404),
        ("GET", "/new", 405),
        ("PUT", "/", 405),
    ],
)
def test_an_unknown_address_has_a_way_back(player, method, url, status):
    assert explains(player.send(method, url), status, "Back to the table")


def test_unknown_rules_start_nothing(player, form):
    player.open()
    assert explains(player.submit("[data-action=new]", rules="easy"), 400, "“rules”")


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=40)
@given(text=st.text(max_size=30))
def test_no_text_in_any_field_or_address_is_a_server_error(player, text):
    token = player.open().table_form[1]["csrf_token"]
    names = "card version attempt name back theme rules nonce code step of line moves page"
    fields = dict.fromkeys(names.split(), text)
    for url in ("/r/", "/daily/", "/transfer/"):
        assert player.get(url + quote(text)).status < 500
    for url in ("/join", "/rounds", f"/r/{CODE}"):
        assert player.get(url, query_string=fields).status < 500
    for url in (f"/r/{CODE}", "/new", "/settings", "/me/name"):
        assert player.send("POST", url, data=fields | {"csrf_token": token}).status < 500


@pytest.mark.parametrize("number", ["9" * 400, "-" + "9" * 400, "9" * 5000], ids=len)
def test_no_number_is_too_long_for_any_field(player, number):
    player.play_holes(holes=1)
    link = found(player)
    pages = {"/rounds": "open page holes month", f"{link}/ask/merge": "number into"}
    pages[f"/r/{CODE}/review/1"] = pages[f"/r/{CODE}/retry/1"] = "step of attempt"
    for url, names in pages.items():
        for name in names.split():
            assert player.get(url, query_string={name: number}).status < 500
    forms = {"settings": "season_length", "remove": "number", "rounds": "round"}
    for action, name in forms.items():
        assert player.post(f"{link}/{action}", **{name: number}).status == 400


def test_a_template_that_uses_an_unknown_name_fails(app):
    with pytest.raises(UndefinedError):
        app.jinja_env.from_string("{% if misspelt %}{% endif %}").render()


def test_pages_have_a_strict_policy_and_are_never_cached(player):
    page = player.open()
    assert page.headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert "unsafe" not in page.headers["Content-Security-Policy"]
    assert not page.all("[style], style, script:not([src])")
    assert page.headers["Cache-Control"] == "no-store"
    assert {"HX-Request", "Cookie", "Accept-Encoding"} <= set(page.response.vary)
    assert (player.cookie.http_only, player.cookie.same_site, player.cookie.secure) == (
        True,
        "Lax",
        False,
    )


@pytest.mark.parametrize("host", ["a..b", ".", "x" * 70, "xn--", "[", "a:b", "a:99999", "é..", ""])
@pytest.mark.parametrize("url", ["/", "/healthz", "/nowhere", f"/r/{CODE}/qr.svg"])
@pytest.mark.parametrize("database", [{}])
def test_no_host_header_is_a_server_error(app, host, url):
    environ = create_environ(url) | {"HTTP_HOST": host}
    assert run_wsgi_app(app, environ)[1] < "500"


@pytest.mark.parametrize(
    ("fault", "status"), [(exc.IntegrityError, 409), (exc.ProgrammingError, 500)]
)
def test_only_an_outage_is_called_one(player, monkeypatch, fault, status):
    def fail(_device):
        raise fault("a statement", {}, Exception())

    monkeypatch.setattr(players.Player, "of", fail)
    assert player.get("/rounds").status == status


def test_only_the_help_and_a_strangers_home_are_for_search_engines(player, app):
    player.play_holes()
    for url in ("/", f"/r/{CODE}", f"/r/{CODE}/leaderboard", f"/r/{CODE}/review/1", "/rounds"):
        assert player.get(url).headers["X-Robots-Tag"] == "noindex"
    for url in ("/", "/help"):
        assert "X-Robots-Tag" not in Player(app).get(url).headers


def test_only_the_named_sites_may_frame_the_game(player, make_app):
    assert player.open().headers["Content-Security-Policy"].endswith("frame-ancestors 'none'")
    app = make_app(GOLF_FRAME_ANCESTORS="https://Home.example/, http://nas:3000")
    headers = Player(app).get("https://localhost/").headers
    assert headers["Content-Security-Policy"].endswith("s https://home.example http://nas:3000")
    assert "SameSite=None" in headers["Set-Cookie"]
    assert "SameSite=Lax" in Player(app).get("/").headers["Set-Cookie"]
