"""A closed week is a record, in which only a name may change."""

import pytest
from sqlalchemy import text

from app.database import db
from app.hosting import schema
from tests.support import tables
from tests.support.clubs import ask, current, play_week, press, standings, table, winners
from tests.support.lines import best, greedy, lazy
from tests.support.stored import rows
from tests.support.tables import execute


def figures(page):
    return [[place, *rest] for place, _name, *rest in table(page)]


def test_a_merge_changes_only_a_name(player, friend, cy, link):
    play_week(player, link, (player, lazy), (friend, best), (cy, greedy))
    before = player.get(f"{link}/weeks/1")
    ask(player, link, "merge", number=2, into=1)
    after = player.get(f"{link}/weeks/1")
    assert figures(after) == figures(before)
    assert [(row[1], row[-1]) for row in table(after)] == [
        ("Ada second score: not counted in the season", "10"),
        ("Cy", "7"),
        ("Ada", "5"),
    ]
    assert winners(player, link) == [["Ada"]]
    assert standings(player, link) == [("Cy", 7), ("Ada", 5)]


@pytest.mark.parametrize("how", ["remove", "leave", "merge", "delete"])
def test_whoever_had_no_score_stays_in_that_line(player, friend, cy, link, clock, how):
    play_week(player, link, (player, lazy))
    clock.shift(60)
    if how == "leave":
        press(cy, link, "leave")
    elif how == "delete":
        cy.post("/me/delete")
    else:
        ask(player, link, how, number=3, into=2)
    names = {"merge": "Bo ", "delete": "Bo, A former member "}.get(how, "Bo, Cy ")
    assert f"No score: {names}" in player.get(f"{link}/weeks/1").text


def test_weeks_that_closed_unseen_have_that_line_too(player, friend, link, clock):
    clock.shift(3 * 7 * 24 * 3600)
    friend.post("/me/delete")
    assert "No score: Ada, A former member" in player.get(f"{link}/weeks/2").text


def test_someone_who_was_out_when_it_closed_is_told_why_it_gave_nothing(
    player, friend, link, clock
):
    friend.play_holes(code := current(player, link), style=best)
    ask(player, link, "remove", number=2)
    clock.shift(60)
    play_week(player, link, (player, lazy))
    before = table(player.get(f"{link}/weeks/1"))
    assert "gave them no points" in press(player, link, "put-back").text
    assert table(player.get(f"{link}/weeks/1")) == before
    assert before[1][1] == "Bo out of the club when the week closed"
    assert "you were out of the club" in friend.open(f"/r/{code}").one("[data-club-note]").text


class TestUpgrade:
    @pytest.fixture
    def app(self, make_app, clock):
        """This test changes its tables, so it is not the shared one."""
        return make_app()

    def test_old_weeks_get_the_line_that_they_would_have_today(
        self, player, friend, cy, app, link, clock
    ):
        for cards in ([(player, lazy)], [(friend, lazy)]):
            clock.shift(60)
            play_week(player, link, *cards)
            clock.shift(60)
            cy.post(f"{link}/leave")
        before = rows(app, tables.club_rounds)
        assert [row.absent for row in before] == ["2 3", "1", ""]
        with app.app_context():
            for statement in tables.BACK_TO_0020:
                execute(text(statement))
            schema.migrate(db.engine)
        assert rows(app, tables.club_rounds) == before
