import pytest

from app.core.engine.cards import DECK, Card, UnknownCard
from app.core.engine.position import UnknownMove
from app.core.engine.refusals import IllegalMove, Refusal
from app.core.engine.rules import Rules
from tests.support.lines import drawn
from tests.support.words import said


def test_a_card_one_above_or_below_fits_whatever_its_suit():
    assert drawn("6C | 8H | 7S | 9D | 5C | 6H", top="7D").plays == "126"


def test_a_run_may_turn_as_often_as_it_likes():
    assert drawn("5D 6D 7C 6C 7H 6H | KS", top="5C").after("111111").left == 1


@pytest.mark.parametrize(
    ("rules", "on_ace", "on_king"),
    [(Rules.STANDARD, "2", "3"), (Rules.WRAP, "24", "13"), (Rules.STRICT, "2", "")],
)
def test_the_rule_sets_differ_at_the_ace_and_the_king(rules, on_ace, on_king):
    columns = "AC | 2C | QC | KC"
    assert drawn(columns, top="AH", rules=rules).plays == on_ace
    assert drawn(columns, top="KH", rules=rules).plays == on_king
    assert drawn(columns, top="QH", rules=rules).plays == "4"
    assert drawn(columns, top="2H", rules=rules).plays == "1"


@pytest.mark.parametrize(
    ("top", "rules", "reason"),
    [
        ("9D", Rules.STANDARD, "Only an 8 or a 10 goes on a 9."),
        ("AD", Rules.STANDARD, "Only a 2 goes on an Ace."),
        ("AD", Rules.WRAP, "Only a King or a 2 goes on an Ace."),
        ("KD", Rules.STRICT, "Nothing goes on a King."),
    ],
)
def test_a_refusal_says_what_would_fit(top, rules, reason):
    with pytest.raises(IllegalMove) as refusal:
        drawn("5C", top, rules=rules).after("1")
    assert said(refusal.value) == reason


def test_only_an_exposed_card_can_be_played():
    position = drawn("8C 2H", top="7D", stock="6S")
    assert position.move_that_plays(Card.parse("2H")) == "1"
    with pytest.raises(IllegalMove, match="COVERED"):
        position.move_that_plays(Card.parse("8C"))
    with pytest.raises(IllegalMove, match="EMPTY_COLUMN"):
        position.after("2")


def test_drawing_is_allowed_when_a_card_fits_and_there_is_no_redeal():
    position = drawn("8C", top="7D", stock="2S 9S").after("dd")
    assert str(position.top) == "9S"
    with pytest.raises(IllegalMove, match="EMPTY_STOCK"):
        position.after("d")


def test_a_malformed_move_is_not_an_illegal_one():
    with pytest.raises(UnknownMove):
        drawn("8C", top="7D").after("x")


@pytest.mark.parametrize(
    ("position", "is_over"),
    [
        (drawn("2C", top="7D", stock="KS"), False),
        (drawn("8C", top="7D"), False),
        (drawn("8C 2C", top="7D"), True),
        (drawn("", top="7D", stock="KS"), True),
    ],
)
def test_a_hole_is_over_when_cleared_or_when_no_move_is_left(position, is_over):
    assert position.is_over is is_over


def test_scoring():
    assert drawn("2C 3C | 4C | 5C", top="9D").score == 4
    assert drawn("", top="9D", stock="2C 3C 4C 5C 6C 7C").score == -6
    assert drawn("", top="9D").score == 0


def test_a_cleared_table_cannot_draw_its_score_away():
    with pytest.raises(IllegalMove):
        drawn("", top="9D", stock="2C").after("d")


def test_every_card_reads_back():
    assert [Card.parse(str(card).lower()) for card in DECK] == list(DECK)


@pytest.mark.parametrize("text", ["", "1H", "T", "THH", "11S", "AX"])
def test_other_text_is_no_card(text):
    with pytest.raises(UnknownCard):
        Card.parse(text)


def test_a_refusal_carries_its_reason_as_data():
    with pytest.raises(IllegalMove) as refusal:
        drawn("5C", top="9D").after("1")
    refused = refusal.value
    assert (refused.reason, str(refused.card)) == (Refusal.DOES_NOT_FIT, "5C")
    assert (refused.top, refused.fitting) == (9, (8, 10))
