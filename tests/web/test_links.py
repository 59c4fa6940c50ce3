from datetime import UTC, datetime

import pytest

from app.core.engine.code import RoundCode
from tests.support.clubs import found
from tests.support.lines import CODE, OTHER_CODE
from tests.support.stored import rows
from tests.support.transfers import transfer_link

TODAY = datetime.now(UTC).date()


def test_a_link_deals_the_same_cards_in_a_game_of_ones_own(player, friend, app):
    dealt = player.open()
    player.play("35")
    friend.open(f"/r/{OTHER_CODE}")
    friend.play("d")
    before = rows(app)
    assert friend.open(dealt.link).cards == dealt.cards
    assert rows(app) == before
    friend.play("d")
    assert player.open().stat("stock") == 16


@pytest.mark.parametrize(
    "address",
    [
        "/r/0000008g",
        "/R/OOOO-OO8G",
        "/r/%200000%20008G%20",
        "/r/0000008G/",
        "/r/0000008G.",
        "/r/0000008G/).",
        "/r/0000008G%5D",
        "/r/0000008G?utm_source=chat&fbclid=x",
        "/r/0000008G&utm_source=chat",
        "/r/0000008G%20see%20you",
        "/r/0000008Gで遊ぼう",
        "/r/0000008G\u0441\u044b\u0433",
        "/r/0000008G⛳️🏌",
        "/r/0000008Gsee you",
        "/r/0000008G_",
        "/r/0000008Gw",
        "/r/0000008G—try it",
        "/r/0000008G2人で",
        "/r/0000008G?attempt=",
        "/r/0000008G's",
        "/r/0000\u200b008G",
        "/r/0000008G?attempt=2.",
        "/r/0000008G?attempt=1で",
    ],
)
def test_a_mangled_link_still_finds_its_round(player, address):
    assert player.open(address).link == f"http://localhost/r/{CODE}"


@pytest.mark.parametrize(("typed", "fault"), [("0000009G", "mistyped"), ("0000008", "cut off")])
def test_a_wrong_code_is_explained_and_deals_nothing(player, typed, fault):
    page = player.open(f"/r/{typed}")
    assert (page.status, page.cards) == (404, [])
    assert fault in page.text
    assert page.one("input[name=code]")["value"] == typed


def test_the_help_leads_back_to_a_friends_round_that_has_no_move_yet(player):
    link = player.open().link
    assert player.get(player.get("/help").one("main .primary")["href"]).link == link


def test_a_host_name_with_an_underscore_stays_in_the_link(player):
    page = player.get(f"/r/{CODE}", headers={"Host": "golf_box:8000"})
    assert page.link == f"http://golf_box:8000/r/{CODE}"


@pytest.mark.parametrize(
    "address",
    [
        *("/daily.", "/Daily)", "/dailyで", "/daily-go", "/dailyPlay", f"/daily/{TODAY}で"),
        "/join?code=http://golf.example/daily",
    ],
)
def test_a_mangled_daily_link_still_finds_today(player, address):
    assert player.get(address).link.endswith(str(RoundCode.of_day(TODAY)))


@pytest.mark.parametrize(
    "pasted",
    [
        " oooo oo8g ",
        "round 0000 008g",
        "Play at https://golf.example with code 0000-008G",
        "0000-008G (via forum.example/r/golf)",
        "play 0000 008g with 2026 rules",
        "コードは0000008Gです",
        "“0000–008G”",
        "*0000-008G*",
        "Round 0000-008G · Standard rules",
        "http://golf.example/r/0000008G?ref=https://forum.example/r/golf",
        "https://elsewhere.example/golf/r/0000008G?utm_medium=x#top",
        "<http://192.0.2.1:8000/r/0000-008G/>.",
        "Golf Solitaire 🟩🟨 Total 30 http://golf.example/r/0000008G beat that",
    ],
)
def test_the_field_takes_a_code_or_a_link(player, pasted):
    assert player.get("/join", query_string={"code": pasted}).link.endswith(f"/r/{CODE}")


def test_the_field_keeps_what_was_typed_wrongly(player):
    page = player.get("/join", query_string={"code": '0000"><b>9'})
    assert (page.status, page.one("#code")["value"]) == (400, '0000"><b>9')


def test_a_link_unfurls(player, friend):
    total = friend.play_holes().round.total
    tags = {tag["property"]: tag["content"] for tag in player.open().all("meta[property]")}
    assert "Classic round, 9 holes" in tags["og:title"]
    assert f"Score to beat: {total}" in tags["og:description"]
    assert player.client.get(tags["og:image"]).mimetype == "image/png"


@pytest.mark.parametrize("tail", [".", ")で", "。", "!!"])
@pytest.mark.parametrize("address", ["/help", f"/r/{CODE}/leaderboard"])
def test_a_mangled_link_to_another_page_finds_that_page(player, address, tail):
    assert player.get(address + tail, follow=False).headers["Location"] == address


def test_a_pasted_daily_link_leaves_the_day_to_the_browser(player):
    page = player.get("/join", query_string={"code": "try golf.example/daily!"})
    assert page.one("body")["data-guessed-day"] == str(TODAY)


@pytest.mark.parametrize("stuck", ["%0A", "%0D%0A", "%0ASee%20you", "%09", "%00", "%E2%80%A8"])
def test_a_line_break_stuck_to_any_link_is_passed_over(player, stuck):
    player.play_holes(holes=1)
    links = [f"/r/{CODE}{part}" for part in ("", "/leaderboard", "/review/1")]
    links += [
        "/short",
        "/daily/2026-03-02",
        "/drills",
        "/help",
        found(player),
        transfer_link(player),
    ]
    for link in links:
        title = player.get(link).one("title").text
        assert player.get(link + stuck).one("title").text == title
        assert player.send("HEAD", link + stuck).status == 200


@pytest.mark.parametrize(("address", "status"), [("/%0A", 200), ("/).", 200), ("/.env", 404)])
def test_a_mangled_link_to_the_site_itself_finds_the_table(player, address, status):
    assert player.get(address).status == status


@pytest.mark.parametrize("back", ["https://example.org/", "//example.org", "/\\example.org", ""])
def test_a_form_leads_back_only_to_this_site(player, back):
    player.open("/help")
    assert player.submit("[name=sound]", follow=False, back=back).headers["Location"] == "/"
