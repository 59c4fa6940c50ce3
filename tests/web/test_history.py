import json
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from operator import le

import pytest

from app.core.engine.code import RoundCode
from app.core.engine.hole import longest_run
from app.core.engine.kinds import Kind
from app.database import now_ms
from app.models import transfers
from tests.support import stored, tables
from tests.support.lines import CODE, OTHER_CODE, best, lazy
from tests.support.player import Player
from tests.support.stored import play_holes, rows
from tests.support.transfers import accept, every_listed, listed, transfer_link


def test_rounds_are_listed_to_resume_and_to_open_in_pages(player):
    codes = [RoundCode(Kind(), seed) for seed in range(6)]
    for code in codes:
        player.play_holes(code, style=lazy)
    player.play_holes(OTHER_CODE, holes=2)
    first = player.get("/rounds")
    assert listed(first) == [f"/r/{code}" for code in (OTHER_CODE, *codes[:0:-1])]
    assert listed(player.get(first.one("[rel=next]")["href"]))[1:] == [f"/r/{codes[0]}"]


def test_statistics_are_per_rule_set_and_leave_practice_out(player):
    games = [
        player.play_holes(RoundCode(Kind(), 7), style=lazy),
        player.play_holes(style=best),
    ]
    player.submit("[data-action=again]")
    player.play_holes(style=lazy, attempt=2)
    player.play_holes(OTHER_CODE)
    page = player.get("/rounds")
    to_par = [game.round.total - sum(game.pars) for game in games]
    made = sum(map(le, (s for g in games for s in g.round.scores), games[0].pars + games[1].pars))
    run = max(longest_run(hole.moves) for game in games for hole in game.round.closed)
    figures = [dd.text for dd in page.all("[data-statistics=standard] dd")]
    assert figures == [
        "2",
        "31 under par",
        f"{sum(to_par) / 2:g} over par",
        f"{made / 18:.0%}",
        "33%",
        str(run),
    ]
    assert page.one("[data-statistics=standard] .chart")["aria-label"].endswith(f"{to_par[0]}, -31")
    assert page.all("[data-statistics=wrap] dd")[0].text == "1"


def test_a_transfer_acts_only_when_confirmed_and_keeps_both_devices_rounds(player, friend):
    player.play_holes(holes=1)
    player.rename("Ada")
    friend.play_holes(OTHER_CODE, holes=1)
    link = transfer_link(player)
    assert "Ada" in friend.open(link).text
    assert listed(friend.get("/rounds")) == [f"/r/{OTHER_CODE}"]
    both = [f"/r/{OTHER_CODE}", f"/r/{CODE}"]
    assert listed(accept(friend, link)) == listed(player.get("/rounds")) == both


def test_a_transfer_link_works_once(player, friend, app):
    link = transfer_link(player)
    third = Player(app)
    third.open(link)
    assert accept(friend, link).status == 200
    assert friend.submit("main form button").status == 200  # the second half of a double click
    assert third.submit("main form button").status == third.get(link).status == 410


def test_a_transfer_link_expires_and_is_stored_only_as_a_hash(player, friend, app, monkeypatch):
    link = transfer_link(player)
    assert link.rpartition("/")[2] not in str(rows(app, tables.transfers))
    monkeypatch.setattr(transfers, "now_ms", lambda: now_ms() + 15 * 60 * 1000)
    assert friend.get(link).status == 410
    transfer_link(friend)
    assert len(rows(app, tables.transfers)) == 1


@pytest.mark.parametrize("holes", [2, 9])
def test_where_both_devices_played_a_round_both_games_are_kept(player, friend, app, holes):
    first = player.play_holes(style=lazy).round
    second = friend.play_holes(style=best, holes=holes).round
    assert len(listed(accept(friend, transfer_link(player)))) == 2
    assert friend.open().stat("round") == first.total
    assert [row["data-total"] for row in friend.page.all("[data-total]")] == [str(first.total)]
    assert friend.open(f"/r/{CODE}?attempt=2").stat("round") == second.total


def test_a_game_that_became_practice_gives_away_no_hole_of_the_one_that_counts(player, friend):
    player.play_holes(holes=1)
    friend.play_holes(holes=3)
    accept(friend, transfer_link(player))
    play_holes(friend.app, friend.device, holes=4, attempt=2)
    assert friend.open().stat("hole") == 4
    assert friend.get(f"/r/{CODE}/review/4?attempt=2").status == 403


def test_two_devices_accepting_each_others_links_at_once_end_up_as_one_player(player, friend, app):
    player.play_holes(holes=1)
    friend.play_holes(OTHER_CODE, holes=1)
    links = transfer_link(player), transfer_link(friend)
    friend.open(links[0])
    player.open(links[1])
    with ThreadPoolExecutor() as pool:
        replies = pool.map(lambda who: who.submit("main form button").status, (player, friend))
    assert sorted(replies) == [200, 410]
    assert (len(rows(app)), len(rows(app, tables.players))) == (2, 1)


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


def test_joining_devices_takes_as_many_statements_for_many_rounds_as_for_one(app):
    def statements(rounds):
        giver, taker = Player(app), Player(app)
        for seed, someone in product(range(rounds), (giver, taker)):
            someone.play_holes(RoundCode(Kind(), seed), holes=1)
        link = transfer_link(giver)
        with stored.statements(app) as counted:
            accept(taker, link)
        assert len(every_listed(taker)) == 2 * rounds
        return len(counted)

    assert statements(1) == statements(4)


def test_a_tab_left_open_through_a_transfer_cannot_move_in_the_other_devices_game(player, friend):
    player.open()
    player.play("dd")
    friend.open()
    stale = friend.play("35")  # the same version of another game
    link = transfer_link(player)
    accept(friend, link)
    friend.page = stale
    assert friend.press(action="draw").status == 409
    assert [(row.moves, row.version) for row in rows(player.app)] == [("dd", 3), ("35", 3)]


def test_practice_beside_an_unfinished_game_says_why_it_is_shut(player, friend):
    player.play_holes(holes=1)
    friend.play_holes(holes=3)
    accept(friend, transfer_link(player))
    page = friend.get(f"/r/{CODE}?attempt=2")
    assert (page.status, page.cards) == (403, [])
    assert page.one("main .primary")["href"] == f"/r/{CODE}"
    assert friend.open("/").stat("hole") == 4


def test_an_aided_game_is_marked_when_joining_as_practice_and_in_try_again(player, friend):
    for each in (player, friend):
        each.open()
        each.press(action="hint")
        each.play_holes()
    link = transfer_link(player)
    assert friend.open(link).one("[data-clashes]").text.count("with help") == 2
    rows = accept(friend, link).all("main .rows a[href*=attempt]")
    assert ["with help" in row.text for row in rows] == [True]
    assert "with help" in friend.get(f"/r/{CODE}/retry/1?attempt=2").one(".task").text


def test_back_after_a_transfer_shows_no_error(player, friend):
    accept(friend, link := transfer_link(player))
    assert friend.get(link).one("h1").text == "Your rounds"
