"""A name that is given to a club stays in it."""

import pytest

from tests.support.clubs import claim, found, join, press, standings
from tests.support.lines import CODE
from tests.support.player import Player


def sees(viewer, code):
    """All that a finished round's pages show of its first finisher."""
    game = viewer.open(f"/r/{code}").all("[data-total]")[0]["id"].removeprefix("game-")
    pages = ("", "/leaderboard", "/leaderboard/live", f"/review/1?of={game}", f"/retry/1?of={game}")
    return [viewer.get(f"/r/{code}{page}").text for page in pages]


@pytest.mark.parametrize("how", ["founded", "joined", "claimed"])
def test_club_mates_see_it_on_every_page_of_a_round_and_strangers_on_none(player, friend, app, how):
    if how == "founded":
        join(friend, found(player, name="Mia"), "Dad")
    else:
        link = found(friend, name="Dad")
        join(player if how == "joined" else Player(app), link, "Mia")
    if how == "claimed":
        claim(player, link, "Mia")
        press(friend, link, "confirm-claim")
    player.play_holes(CODE)
    friend.play_holes(CODE)
    assert all("Mia" in text for text in sees(friend, CODE))
    (stranger := Player(app)).play_holes(CODE)
    assert not any("Mia" in text for text in sees(stranger, CODE))


@pytest.mark.parametrize("public", ["Dragon", ""])
def test_the_public_name_and_the_clubs_change_apart(player, friend, public):
    link = found(player, name="Mia")
    join(friend, link, "Dad")
    player.rename("Mia")
    assert "clubs keep the names" in player.rename(public).text
    assert {name for name, _ in standings(friend, link)} == {"Mia", "Dad"}
    assert "is called Dad already" in press(player, link, "rename", name=" dad").text
    assert "A name is needed" in press(player, link, "rename", name=" ").text
    press(player, link, "rename", name="Mimi")
    assert {name for name, _ in standings(friend, link)} == {"Mimi", "Dad"}
    assert player.get("/rounds").one("#name")["value"] == public


def test_a_member_is_asked_for_a_public_name_whatever_they_said_before_joining(player, friend):
    friend.play_holes()
    player.play_holes(holes=1)
    player.submit("#asking [formaction]")
    assert not player.open().all("#asking form")
    found(player)
    assert player.open().all("#asking form")
    player.play("d")
    player.play_holes(holes=1)
    assert not player.page.all("#asking form")
