"""Pasted codes, at the edges of what is taken."""

from datetime import date

import pytest

from app.core.codes import MAX_PASTE, new_codes, read_pasted
from app.core.engine.code import BadCode, RoundCode
from app.core.engine.kinds import Deals, Kind
from app.core.engine.rules import Rules
from tests.support.lines import CODE, OTHER_CODE


@pytest.mark.parametrize(
    "pasted",
    [
        "code 0000 008g or 4000 0098x",
        "0000-008g not 40000098",
        "0000008G not 7ttt7ttt",
        "round 0000 008g, 4000 0098",
        "0000008G".ljust(MAX_PASTE),
    ],
)
def test_the_word_that_looks_most_like_a_code_is_taken(pasted):
    assert str(OTHER_CODE) == "40000098"
    assert read_pasted(pasted) == CODE


def test_a_pasted_daily_link_names_its_day():
    assert read_pasted("golf.example/daily/2026-01-02!") == RoundCode.of_day(date(2026, 1, 2))


@pytest.mark.parametrize(
    ("pasted", "reason"),
    [
        (" ", "no round code"),
        ("https://golf.example/", "no round code"),
        ("x" * 1001, "too long to"),
    ],
)
def test_a_paste_with_no_code_says_so(pasted, reason):
    with pytest.raises(BadCode, match=reason):
        read_pasted(pasted)


def test_new_codes_are_of_the_kind_that_was_asked_for():
    kind = Kind(Rules.STRICT, Deals.GENTLE, 3)
    assert next(new_codes("today", kind)).kind == kind
