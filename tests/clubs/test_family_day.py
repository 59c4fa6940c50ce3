"""The family's daily."""

from datetime import date

import pytest

from app.core.engine.code import RoundCode
from app.core.engine.kinds import DAILY
from tests.support.clubs import claim, press, rivals
from tests.support.lines import best, lazy
from tests.support.player import Player

TODAY, YESTERDAY, TOO_OLD = (RoundCode.of_day(date(2026, 3, day), DAILY) for day in (11, 10, 4))


def family(page):
    return [
        (row.bdi.text, int(row["data-total"])) for row in page.all("[data-club-daily] [data-total]")
    ]


def day_text(page):
    return page.one("#" + page.one("#daily [data-copy]")["data-copy"]).text


def test_members_see_the_days_scores_and_a_weeks_medals_and_nobody_else_does(
    player, friend, cy, app, link
):
    for code in (TOO_OLD, YESTERDAY):
        friend.play_holes(code, style=best)
    bo = friend.play_holes(TODAY, style=lazy).round.total
    ada = player.play_holes(TODAY, style=best).round.total
    cy.play_holes(TODAY, holes=1)
    for page in (player.get(link), player.get("/today"), player.open("/short")):
        assert family(page) == [("Ada", ada), ("Bo", bo)]
    assert player.page.html.index("data-club-daily") < player.page.html.index("data-leaderboard")
    medals = [each["data-medal"] for each in player.get(link).all("[data-club-daily] [data-medal]")]
    assert medals == ["gold", "gold", "bronze"]
    stranger = Player(app)
    assert "see each other’s daily scores" in stranger.open(link).text
    assert not stranger.page.all("[data-club-daily]")
    assert not claim(stranger, link, "Bo").all("[data-club-daily]")
    assert not stranger.get("/today").all("[data-club-daily]")
    press(friend, link, "leave")
    assert family(player.get(link)) == [("Ada", ada)]


def test_the_lowest_score_leads_the_day(player, friend, link):
    player.play_holes(TODAY, style=lazy)
    friend.play_holes(TODAY, style=best)
    assert [name for name, _total in family(player.get(link))] == ["Bo", "Ada"]


def test_the_days_text_has_no_club_link(player, friend, link):
    total = friend.play_holes(TODAY, style=lazy).round.total
    page = player.get(link)
    *lines, sent = day_text(page).splitlines()
    assert lines == [
        "The Nineteenth · Daily #435",
        "The lower your score, the better.",
        f"Bo: {total} 🟥🟥🟥 🥉",
        "Still to play: Ada",
    ]
    assert sent.startswith(f"http://localhost/r/{TODAY}?")
    assert link[-24:] not in sent


def test_a_members_first_finished_game_stands_whichever_browser_it_was_in(
    player, friend, app, link
):
    claim(chat := Player(app), link, "Bo")
    press(player, link, "confirm-claim")
    first = chat.play_holes(TODAY, style=lazy).round.total
    friend.play_holes(TODAY, style=best)
    assert family(player.get(link)) == [("Bo", first)]
    assert rivals(player.open("/short")) == [("Bo", 3)]
    assert rivals(friend.get(f"/r/{TODAY}/rivals")) == []


@pytest.mark.parametrize("comes_by", ["the day's text", "the club's page"])
def test_a_member_in_the_chats_browser_is_led_to_thats_me(app, player, link, comes_by):
    chat = Player(app)
    chat.open(link if "page" in comes_by else day_text(player.get(link)).split()[-1])
    total = chat.play_holes(TODAY).round.total
    assert "Are you in The Nineteenth?" in chat.page.one("#family").text
    page = chat.submit("#family [value='2']", number=2)
    assert "You have asked to play as Bo." in page.text
    assert not any(
        link[-32:] in chat.get(url).html for url in (f"/r/{TODAY}", "/clubs", "/me/data.json")
    )
    press(player, link, "confirm-claim")
    assert family(player.get(link)) == [("Bo", total)]
    assert not chat.open(f"/r/{TODAY}").all("#family")


def test_a_renewed_link_ends_that_and_a_plain_link_never_had_it(app, player, link):
    sent, chat = day_text(player.get(link)).split()[-1], Player(app)
    chat.play_holes(TODAY)
    assert "Nineteenth" not in chat.page.html
    press(player, link, "renew")
    assert "Nineteenth" not in chat.open(sent).html
    assert chat.post(f"/r/{TODAY}/claim", number=2).status == 404


def test_yesterdays_table_is_one_press_away(player, friend, link):
    total = friend.play_holes(YESTERDAY).round.total
    assert family(player.open(link)) == []
    page = player.get(player.page.one("[data-other-day]")["href"])
    assert family(page) == [("Bo", total)]
    assert "Daily #434" in day_text(page)


def test_a_summary_shows_a_large_clubs_leaders_and_the_visitor_and_its_text_has_everyone(
    player, friend, cy, link, monkeypatch
):
    monkeypatch.setattr("app.clubs.pages.family_day.ROWS_SHOWN", 1)
    friend.play_holes(TODAY, style=best)
    player.play_holes(TODAY, style=lazy)
    assert [row.bdi.text for row in player.page.all("[data-club-daily] li")] == ["Bo", "Ada"]
    assert "See everyone" in player.page.text
    assert "Still to play: Cy" in player.page.one("[id^=day-text]").text
    assert len(player.get(link).all("[data-club-daily] li")) == 3
