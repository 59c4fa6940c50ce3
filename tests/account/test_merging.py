from itertools import product

import pytest
from sqlalchemy import update

from app.core.engine.code import RoundCode
from app.core.engine.kinds import Kind
from tests.support import stored, tables
from tests.support.clubs import claim, current
from tests.support.lines import CODE, best, lazy
from tests.support.player import Player
from tests.support.stored import play_holes, rows
from tests.support.tables import execute
from tests.support.transfers import accept, every_listed, listed, transfer_link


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


def test_joining_devices_keeps_the_game_that_is_further_along_and_says_so_first(player, friend):
    friend.open()
    friend.play("d")
    friend.rename("Laptop")
    player.play_holes(holes=8)
    page = player.open(transfer_link(friend))
    assert "will count (on hole 9), not the other’s (on hole 1)" in page.one("[data-clashes]").text
    assert "Both will play as Laptop" in page.text
    player.submit("main form button")
    assert friend.open().stat("hole") == 9

    assert friend.get(f"/r/{CODE}?attempt=2").status == 403  # or it would show that stock
    assert friend.press(action="draw", attempt=2, version=2).status == 403
    friend.play_holes(holes=1)
    assert friend.open(f"/r/{CODE}?attempt=2").stat("stock") == 15


def test_between_finished_games_the_one_that_was_finished_first_counts(player, friend):
    friend.play_holes(holes=1, style=lazy)
    first = player.play_holes(style=best).round.total
    later = friend.play_holes(holes=8, style=lazy).round.total
    assert (
        f"count (Total −14), not this one’s (Total {later})"
        in friend.open(transfer_link(player)).text
    )
    friend.submit("main form button")
    assert friend.open().stat("round") == first


def test_a_practice_game_never_becomes_the_one_that_counts(player, friend, app):
    friend.open()
    friend.play("d")
    real = player.play_holes().round.total
    accept(friend, transfer_link(player))
    friend.play_holes(attempt=2, style=best)
    third = Player(app)
    third.open()
    third.play("d")
    accept(third, transfer_link(player))
    assert third.open().one("[data-total]")["data-total"] == str(real)


@pytest.mark.parametrize("is_the_givers", [False, True])
def test_a_recovery_link_outlasts_the_joining_of_devices(player, app, link, is_the_givers):
    player.open("/transfer")
    saved = player.submit("#make-recovery").one("#recovery-link")["href"]
    giver, taker = (player, Player(app)) if is_the_givers else (Player(app), player)
    accept(taker, transfer_link(giver))
    accept(cookieless := Player(app), saved)
    assert cookieless.open(link).one(".mine bdi").text == "Ada"


def test_the_joining_devices_transfer_link_lapses_and_nobody_elses(player, friend, app):
    lapsing, kept = transfer_link(player), transfer_link(Player(app))
    accept(player, transfer_link(friend))
    assert [Player(app).get(link).status for link in (lapsing, kept)] == [410, 200]


@pytest.mark.parametrize(
    ("joining", "offering", "kept"), [("Ada", "Bo", "Bo"), ("Ada", "", "Ada"), ("", "Bo", "Bo")]
)
def test_the_name_is_that_of_the_links_maker_if_they_have_one(
    player, friend, joining, offering, kept
):
    player.rename(joining)
    friend.rename(offering)
    assert accept(player, transfer_link(friend)).one("#name")["value"] == kept


def test_a_game_with_no_move_gives_way_and_is_no_clash(player, friend, app):
    player.play_holes(holes=0)
    friend.play_holes(holes=1)
    play_holes(app, "someone else", holes=0)
    assert not player.open(transfer_link(friend)).all("[data-clashes]")
    player.submit("main form button")
    assert [(row.attempt, len(row.scores.split())) for row in rows(app)] == [(1, 1), (1, 0)]


def test_on_the_same_hole_the_game_with_more_moves_counts(player, friend, app):
    for someone, moves in ((friend, "d"), (player, "dd")):
        someone.open()
        someone.play(moves)
    accept(player, transfer_link(friend))
    assert [(row.moves, row.attempt) for row in rows(app)] == [("d", 2), ("dd", 1)]


def test_the_page_lists_the_latest_20_clashes(player, friend, app):
    devices = player.device, friend.device
    for seed, device in product(range(21), devices):
        play_holes(app, device, RoundCode(Kind(holes=1 if seed else 3), seed), 1, lazy)
    clashes = player.open(transfer_link(friend)).all("[data-clashes] b")
    assert [each.text for each in clashes] == ["Classic deal"] * 20


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_a_place_in_a_damaged_club_is_kept_for_when_it_is_mended(player, friend, app, link):
    claim(chat := Player(app), link, "Bo")
    with app.app_context():
        execute(update(tables.clubs).values(rules="junk"))
    accept(chat, transfer_link(friend))
    accept(friend, transfer_link(laptop := Player(app)))
    with app.app_context():
        execute(update(tables.clubs).values(rules="standard"))
    assert laptop.open(link).one(".mine bdi").text == "Bo"


def test_a_clubs_round_that_was_finished_on_the_joining_device_is_handed_in(player, app, link):
    (phone := Player(app)).play_holes(current(player, link))
    accept(phone, transfer_link(player))
    assert [row.member for row in rows(app, tables.club_results)] == [1]


def test_the_longer_of_two_runs_of_right_answers_is_kept(player, friend, app):
    for someone, name in ((player, "Ada"), (friend, "Bo")):
        someone.rename(name)
    with app.app_context():
        players = tables.players
        execute(update(players).values(right_in_a_row=players.c.id, most_in_a_row=9 - players.c.id))
    accept(player, transfer_link(friend))
    assert [(row.right_in_a_row, row.most_in_a_row) for row in rows(app, players)] == [(2, 8)]


def test_games_that_do_not_clash_stay_as_they_are(player, friend, app):
    player.play_holes(holes=0)
    friend.play_holes(RoundCode(Kind(), 1), holes=1)
    before = [(row.attempt, row.version) for row in rows(app)]
    accept(player, transfer_link(friend))
    assert [(row.attempt, row.version) for row in rows(app)] == before


def test_finished_practice_stays_behind_the_other_devices_unfinished_game(player, friend, app):
    code = RoundCode(Kind(holes=3), 8)
    player.play_holes(code)
    player.play_holes(code, attempt=2)
    friend.play_holes(code, holes=1)
    versions = [row.version for row in rows(app)]
    accept(player, transfer_link(friend))
    assert [(row.attempt, row.version) for row in rows(app)] == [
        (attempt, max(versions) + 1) for attempt in (1, 3, 2)
    ]
