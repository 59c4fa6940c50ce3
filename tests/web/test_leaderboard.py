import pytest

from tests.support import tables
from tests.support.lines import CODE, START, best, greedy, lazy
from tests.support.player import Player
from tests.support.stored import play_holes, rows


def places(page):
    return [int(row.td.text) for row in page.all("[data-leaderboard] [data-total]")]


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


def test_playing_again_is_practice_and_the_first_attempt_stands(player, app):
    first = player.play_holes(style=lazy).round.total
    for _ in range(2):
        practice = player.submit("[data-action=again]")
    assert "This is practice" in practice.text
    assert [row.attempt for row in rows(app)] == [1, 2]
    player.play_holes(style=best, attempt=2)
    assert "Practice complete" in player.page.text
    assert player.page.one("[data-total]")["data-total"] == str(first)
    assert player.open().stat("round") == first


def test_a_result_to_paste_has_nine_squares_the_total_and_the_link(player):
    player.play_holes(holes=8, style=best)
    total = player.play_holes(holes=1, style=lazy).round.total
    assert player.page.one("#result-text").text.splitlines() == [
        "Golf Solitaire · Classic round, 9 holes",
        "🟩⛳⛳⛳⛳⛳🟩🟩🟥",
        f"Total {total} · 5 holes cleared",
        f"http://localhost/r/{CODE}",
    ]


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
