"""What a summary's caddie shows of a round."""

import json

import pytest

from app.core.engine.code import RoundCode
from app.core.engine.kinds import Kind
from app.core.solver.courses import lay_out
from scripts.players import advised_line
from tests.support.lines import best, lazy
from tests.support.stored import rows, tamper_with_latest

THREE_HOLES = RoundCode(Kind(holes=3), 8)
ONE_HOLE = RoundCode.parse("W1FCCBQ3")


def analysed(player, code, style):
    player.play_holes(code, style=style)
    player.submit("[data-action=analyse]")
    return player.open(f"/r/{code}")


def test_praise_leads_to_its_turn_in_the_review(player):
    code = RoundCode(Kind(holes=1), 2)
    praise = analysed(player, code, advised_line).one("[data-praise]")
    review = player.get(praise.a["href"])
    assert "Well spotted" in review.one(".lesson").text
    assert review.one(".lesson .ways").text.split() == praise.select_one(".ways").text.split()
    assert review.one("#caddie [data-praise]")["data-praise"] == praise["data-praise"]


def test_drawing_every_card_earns_no_praise_even_if_some_was_stored(player, app):
    assert not analysed(player, THREE_HOLES, lazy).all("[data-praise]")
    holes = json.loads(rows(app)[0].analysis)
    step = holes[0][1][0][0]
    holes[0][1:3] = [], [step, 1.0, lay_out(THREE_HOLES).tee(1).after("d" * step).plays[0]]
    tamper_with_latest(app, analysis=json.dumps(holes))
    assert "Well spotted" not in player.open(f"/r/{THREE_HOLES}").text
    assert "Well spotted" not in player.get(f"/r/{THREE_HOLES}/review/1").text


def test_the_best_run_is_never_a_turn_with_a_mistake_in_it(player, app):
    moves = "46dd171417743123d332dddd5d54d5747dd1d6d3ddd"
    page = analysed(player, ONE_HOLE, lambda _start: moves)
    link = page.one(".moment:-soup-contains('Your best run') a")["href"]
    begins = int(link.rpartition("step=")[2])
    turn = range(begins, moves.index("d", begins) + 1)
    mistakes = [step for step, _, _ in json.loads(rows(app)[0].analysis)[0][1]]
    assert (len(turn) > 3, bool(mistakes), set(mistakes) & set(turn)) == (True, True, set())


@pytest.mark.parametrize(
    ("style", "lost", "luck"), [(best, 7, ["kind"]), (best, 1, []), (lazy, 1, ["unkind"])]
)
def test_a_line_says_so_where_skill_and_result_disagree(player, app, style, lost, luck):
    player.play_holes(THREE_HOLES, style=style)
    tamper_with_latest(app, analysis=json.dumps([[lost, [], None, 1]] * 3))
    page = player.open(f"/r/{THREE_HOLES}")
    assert [each["data-luck"] for each in page.all("[data-luck]")] == luck


def test_the_pasted_result_has_the_rounds_skill_and_no_rank(player, app):
    player.play_holes()
    tamper_with_latest(app, analysis=json.dumps([[2, [], None, 1]] * 9))
    page = player.open()
    assert page.one("#skill-line").text.strip() == "Skill 82"
    assert "Rank: Expert." in page.one("[data-rank]").text
