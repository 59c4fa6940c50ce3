from datetime import date

import pytest

from app.core.engine.code import RoundCode
from app.core.engine.kinds import DAILY
from tests.support.clubs import current, found, join
from tests.support.lines import CODE, START, greedy, lazy
from tests.support.player import Player
from tests.support.stored import play_holes

TODAY, YESTERDAY, TOO_OLD = (RoundCode.of_day(date(2026, 3, day), DAILY) for day in (11, 10, 4))


def rivals(page):
    return [(row.bdi.text, int(row["data-thru"])) for row in page.all("[data-rivals] [data-thru]")]


@pytest.mark.parametrize("which", ["the daily", "the club's"])
def test_only_club_mates_show_on_a_daily_or_a_clubs_round_by_their_names_there(
    player, friend, app, link, which
):
    code = TODAY if which == "the daily" else current(player, link)
    play_holes(app, "a stranger", code)
    assert not player.open(f"/r/{code}").all("[data-rivals], [data-live]")
    join(cy := Player(app), found(Player(app), club="Work"), "Dr Smith")
    join(cy, link, "Cy")
    cy.play_holes(code, holes=1)
    assert rivals(player.open(f"/r/{code}")) == [("Cy", 1)]


def test_a_friends_score_shows_only_for_a_hole_that_is_over_for_both(player, friend):
    def cells(page):
        return [cell.text.strip() for cell in page.all("#rivals td")]

    friend.rename("Bo")
    friend.play_holes(holes=2, style=lazy)
    assert "Also playing these cards: Bo." in player.open().one(".remark").text
    assert cells(player.page)[:4] == ["✓", "✓", "on hole 3", ""]
    assert player.play(greedy(START)[:1]).one("#rivals").has_attr("hx-preserve")
    for page in (player.play(greedy(START)[1:]), player.get(f"/r/{CODE}/rivals")):
        assert (cells(page)[:3], cells(page)[-1]) == (["33", "✓", "on hole 3"], "33")


def test_three_friends_show_at_most_and_nothing_is_polled_for_once_they_have_finished(player, app):
    for device in "abcd":
        play_holes(app, device)
    assert len(rivals(player.open())) == 3
    assert not player.page.all("[data-live]")
