import json

import pytest

from tests.support import tables
from tests.support.lines import CODE, OTHER_CODE
from tests.support.player import Player
from tests.support.stored import rows
from tests.support.transfers import transfer_link


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("<script>alert(1)</script", "<script>alert(1)</script"),
        ("  Zoe\u0308 \t de\n Wit ", "Zoë de Wit"),
        ("\u202eevil\x00", "evil"),
        ("李小龍 مريم नमस्ते", "李小龍 مريم नमस्ते"),
        ("👩\u200d👩\u200d👧" * 24, "👩\u200d👩\u200d👧" * 24),
        ("{{ 7 * 7 }}", "{{ 7 * 7 }}"),
    ],
)
def test_a_name_is_shown_as_text(player, typed, shown):
    player.play_holes()
    assert player.rename(typed).status == 200
    assert player.open().one("tr.mine bdi").text == shown


@pytest.mark.parametrize("typed", ["", " \u200b\u200d ", "\u3164"])
def test_without_a_name_there_is_a_generated_one(player, typed):
    generated = player.play_holes() and player.page.one("tr.mine bdi").text
    player.rename("Ada")
    player.rename(typed)
    assert player.open().one("tr.mine bdi").text == generated
    assert len(generated.split()) == 2


@pytest.mark.parametrize(
    ("typed", "fault"), [("x" * 25, "up to 24"), ("x" + "\u0301" * 9, "marks")]
)
def test_a_name_past_the_limits_is_refused_and_handed_back(app, typed, fault):
    page = Player(app).rename(typed)
    assert (page.status, page.one("#name")["value"]) == (400, typed)
    assert fault in page.one(".error").text
    assert rows(app, tables.players) == []


def test_download_my_data(player, friend):
    game = player.play_holes()
    player.rename("Zoë")
    friend.play_holes(OTHER_CODE)
    reply = player.get("/me/data.json")
    data = json.loads(reply.html)
    assert "attachment" in reply.headers["Content-Disposition"]
    assert data["name"] == "Zoë"
    assert [(g["code"], g["total"]) for g in data["games"]] == [(str(CODE), game.round.total)]
    assert player.device not in reply.html


def test_delete_my_data_deletes_mine_alone(player, friend, app):
    player.play_holes()
    friend.play_holes()
    transfer_link(player)
    player.open("/me/delete")
    assert len(rows(app)) == 2
    assert "have been deleted" in player.submit(".danger").text
    assert [len(rows(app, table)) for table in (tables.games, tables.players, tables.devices)] == [
        1
    ] * 3
    assert rows(app, tables.transfers) == []
    assert len(friend.open().all("[data-total]")) == 1


def test_deleting_twice_is_not_an_error(player):
    player.play_holes(holes=1)
    player.open("/me/delete")
    for _ in range(2):
        assert "have been deleted" in player.submit(".danger").text
