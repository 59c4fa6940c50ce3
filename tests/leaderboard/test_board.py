from tests.support import stored
from tests.support.lines import CODE, START, best, greedy, lazy
from tests.support.player import HTMX
from tests.support.stored import play_holes, tamper


def places(page):
    return [int(row.td.text) for row in page.all("[data-leaderboard] [data-total]")]


BOARD = f"/r/{CODE}/leaderboard"


def test_the_lowest_total_leads_and_ties_share_a_place(player, app):
    for device, style in enumerate((lazy, best, greedy)):
        play_holes(app, str(device), style=style)
    game = player.play_holes(style=greedy)
    assert places(player.page) == [1, 2, 2, 4]
    mine = player.get(f"/r/{CODE}/leaderboard").one("tr.mine")
    assert int(mine["data-total"]) == game.round.total
    assert [chip.contents[-1] for chip in mine.select(".chips a")] == list(
        map(str, game.round.scores)
    )
    assert not mine.has_attr("data-aided")
    assert "You share place 2 of 4 finishers" in player.page.text


def test_it_shows_the_top_twenty_and_your_own_place(player, app):
    for device in range(22):
        play_holes(app, str(device), style=greedy)
    player.play_holes(style=lazy)
    assert places(player.page) == [1] * 20 + [23]
    assert "23 finishers" in player.page.text


def test_it_shows_undo_and_hints(player):
    player.open()
    for action in ("hint", "draw", "undo", "hint"):
        player.press(action=action)
    player.play_holes()
    assert "1 undo, 1 hint" in player.page.one("tr.mine").text


def test_a_visitor_sees_the_score_to_beat_and_is_compared_hole_by_hole(player, friend):
    total = friend.play_holes(style=greedy).round.total
    friend.rename("Ada")
    assert f"Also playing these cards: Ada. Score to beat: {total}." in player.open().text
    assert player.play(best(START)).all("[data-rivals] td")[0].text == "8"


def test_an_unfinished_round_has_no_place(player, friend):
    friend.play_holes(holes=8)
    assert "Nobody has finished" in player.get(f"/r/{CODE}/leaderboard").text


def test_aided_rounds_rank_last_and_are_never_the_score_to_beat(player, friend, app):
    friend.play_holes(style=best)
    tamper(app, aided=1, hints=9)
    assert "Score to beat" not in player.open().html
    fair = play_holes(app, "fair", style=lazy).round.total
    assert f"Score to beat: {fair}." in player.open().one("meta[name=description]")["content"]
    board = friend.open().all("[data-total]")
    assert [(row["data-total"], row.has_attr("data-aided")) for row in board] == [
        (str(fair), False),
        ("-14", True),
    ]
    assert board[1].find_previous("th").text.startswith("With help")


def test_no_rivals_score_shows_for_a_hole_that_you_have_not_finished(player, app):
    theirs = play_holes(app, "leader").round.scores

    def shown():
        rival = player.open().all("#rivals td")[:9]
        board = player.get(f"/r/{CODE}/leaderboard")
        cells = (rival, board.all("[data-total] .chips > *"), board.all("[data-total] a"))
        return [
            [int(cell.text.split()[-1].replace("−", "-")) for cell in each if cell.text.strip("?")]
            for each in cells
        ]

    assert shown() == [[], [], []]
    player.play(greedy(START))
    assert shown() == [[theirs[0]], [theirs[0]], []]
    player.press(action="next")
    assert shown() == [[theirs[0]], [theirs[0]], [theirs[0]]]


def test_those_still_playing_show_how_far_they_are_and_spoil_no_hole(player, app):
    theirs = play_holes(app, "ahead", holes=5).round.scores
    assert player.get(BOARD).one("[data-thru='5']").select(".chips") == []
    player.play_holes(holes=2)
    board = player.get(BOARD).all("[data-leaderboard] [data-thru]")
    assert [row["data-thru"] for row in board] == ["5", "2"]
    assert [int(chip.contents[-1]) for chip in board[0].select(".chips > a")] == list(theirs[:2])


def test_an_unchanged_board_costs_one_query_and_any_change_ends_that(player, friend, app):
    changes = (
        lambda: friend.play_holes(holes=1),
        lambda: friend.rename("Bo"),
        lambda: friend.play_holes(holes=1),
        lambda: friend.press(action="hint"),
        lambda: friend.play_holes(holes=7),
        lambda: friend.rename("Cy"),
        lambda: friend.play_holes(CODE.rematch, holes=1),
    )
    for change in changes:
        live = player.get(BOARD).one("#board")["hx-get"]
        with stored.statements(app) as statements:
            assert player.get(live, headers=HTMX).status == 204
        assert sum(each.startswith("SELECT") for each in statements) == 1
        change()
        assert player.get(live, headers=HTMX).status == 200


def test_a_crowds_board_changes_with_its_average_hole(player, app):
    for device in range(10):
        play_holes(app, str(device), holes=1)
    live, statuses = player.get(BOARD).one("#board")["hx-get"], []
    for device in range(10):
        play_holes(app, str(device), holes=1)
        statuses.append(player.get(live, headers=HTMX).status)
    assert statuses == [204] * 9 + [200]
    assert len(player.get(BOARD).all("[data-thru='2']")) == 10


def test_a_tie_is_joint_first_and_your_rounds_gives_the_place(player, app):
    play_holes(app, "level")
    player.play_holes()
    assert "You are joint first of 2 finishers" in player.page.text
    play_holes(app, "better", style=best)
    assert player.get("/rounds").one("[data-place]").text == "Joint place 2 of 3"


def test_the_leaderboard_leads_back_to_a_practice_game(player):
    player.play_holes()
    practice = player.submit("[data-action=again]")
    board = player.get(practice.all("#menu a")[0]["href"])
    assert board.one("main .primary")["href"] == f"/r/{CODE}?attempt=2"
    assert "attempt=2" in board.all("[data-total] a")[0]["href"]
    assert player.get(f"/r/{CODE}/review/1?attempt=2").one("main .primary")["href"].endswith("=2")
