from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.core.engine.code import ALPHABET, BadCode, RoundCode
from app.core.engine.kinds import Deals, Kind
from app.core.engine.rules import Rules

kinds = st.builds(
    lambda rules, deals: Kind(rules, deals),
    st.sampled_from(Rules),
    st.sampled_from([Deals.ANY, Deals.WINNABLE]),
)
codes = st.builds(RoundCode, kinds, st.integers(0, 2**32 - 1))


@given(codes | st.dates().map(RoundCode.of_day))
def test_a_code_reads_back(code):
    assert RoundCode.parse(str(code)) == RoundCode.parse(code.spaced) == code


@pytest.mark.parametrize(
    "typed",
    ["r00pjm74", "ROOP-JM74", " R00P JM74 ", "(R00PJM74).", "R00P\u200bJM74/", "\uff3200PJM74"],
)
def test_a_code_reads_the_same_however_it_is_typed(typed):
    assert str(RoundCode.parse(typed)) == "R00PJM74"


def test_i_and_l_are_one():
    code = RoundCode(Kind(), 33)
    assert "11" in str(code)
    assert RoundCode.parse(str(code).replace("11", "Il")) == code


@given(codes)
def test_every_wrong_character_and_every_swap_is_caught(code):
    text = str(code)
    wrong = {text[:i] + other + text[i + 1 :] for i in range(8) for other in ALPHABET + "U"}
    for i, j in combinations(range(8), 2):
        wrong.add(text[:i] + text[j] + text[i + 1 : j] + text[i] + text[j + 1 :])
    for typed in wrong - {text}:
        with pytest.raises(BadCode, match="mistyped"):
            RoundCode.parse(typed)


@pytest.mark.parametrize(("typed", "fault"), [("R00PJM7", "cut off"), ("R00PJM744", "too long")])
def test_a_wrong_length_is_explained(typed, fault):
    with pytest.raises(BadCode, match=fault):
        RoundCode.parse(typed)


@given(st.text(ALPHABET, min_size=7, max_size=7))
def test_at_most_one_check_character_completes_a_code(start):
    accepted = []
    for check in ALPHABET:
        try:
            accepted.append(str(RoundCode.parse(start + check))[:7])
        except BadCode:
            continue
    assert accepted in ([], [start])
