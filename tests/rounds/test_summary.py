from tests.support.lines import best, lazy
from tests.support.stored import rows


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
        f"Total {total}",
        "5 of 9 holes cleared",
        player.page.invite,
    ]
