"""If a golden test here fails, links that people have shared would deal other cards."""

from collections import Counter
from datetime import date

import pytest

from app.core.engine.cards import DECK
from app.core.engine.code import RoundCode
from app.core.engine.deal import _below, shuffled
from app.core.engine.kinds import Deals, Kind
from app.core.engine.round import tee
from app.core.engine.rules import Rules
from app.core.solver.courses import lay_out

GOLDEN = [
    (
        "00000000",
        RoundCode(Kind(), 0),
        "AH 3S QS QD 9C 4C 3C 7D 3H 9H 5C 6D 9S 8H AC 9D TD AD 6H 8S 7S 5D KS AS TC JS "
        "2H KH 8D 8C KC 4D 5H 7C TS JD 6S 4H 6C 2D 2C 7H 2S QH JC KD 4S 5S JH QC TH 3D",
    ),
    (
        "7ZZZZZZT",
        RoundCode(Kind(Rules.WRAP), 2**32 - 1),
        "4H KH TD 7H 4D 7S 6H KC 8H 9H 6S 2S 5C 3D AH TS 3H AD JC 6C KS 5D 9D 7C 3S 2D "
        "8C 5S TH 3C 5H 9C JD KD 4S 2C 8D 6D AC JH TC 9S 8S QC AS QH 4C 2H QS QD 7D JS",
    ),
    (
        "M3NQK8NW",
        RoundCode(Kind(Rules.STRICT, Deals.WINNABLE), 123456789),
        "8C 3C AC 4D KC 2C 9D 7D QC 4C KS JH QH 7S 3H JC 5H 9S 5S 6S 3S QD 7H JD 8H TS "
        "KH 2S 3D 5D 2H 4H 9H 6H TD 6D 9C AD 5C 8D 8S AS 6C QS AH TC 7C TH 2D JS 4S KD",
    ),
    (
        "R00PJM74",
        RoundCode.of_day(date(2026, 12, 25)),
        "5C 2C 8D 4H AD 9C 9H QH AS TH 6S KD QD 7S 6D 3C 7C 5H 6H AC JD 3H QS AH 2H KS "
        "2S 6C 7H 4D KH JS TS 3D TC TD KC 4C 8H 8C 5D JC 5S 7D JH 9S 2D QC 9D 4S 8S 3S",
    ),
]


@pytest.mark.parametrize(("text", "code", "ninth_hole"), GOLDEN)
def test_golden_deals(text, code, ninth_hole):
    assert (str(code), RoundCode.parse(text)) == (text, code)
    start = lay_out(code).tee(9)
    assert " ".join(map(str, (*sum(start.columns, ()), start.top, *start.stock))) == ninth_hole


def test_a_deal_is_seven_columns_of_five_a_starter_and_sixteen():
    start = tee(RoundCode(Kind(), 1), 1)
    assert [len(column) for column in start.columns] == [5] * 7
    assert (len(start.foundation), len(start.stock)) == (1, 16)


def test_each_hole_has_its_own_deal():
    assert len({tee(RoundCode(Kind(), 1), number) for number in range(1, 10)}) == 9


@pytest.mark.parametrize("limit", range(2, 53))
def test_no_result_gets_more_of_the_bytes_than_another(limit):
    # A byte that is passed over is followed here by 1, which no 0 can come from.
    zeros = sum(_below(limit, iter([byte, 1])) == 0 for byte in range(256))
    assert zeros == 256 // limit


def test_every_card_is_as_likely_in_every_place():
    decks = 5200
    seen = Counter(pair for n in range(decks) for pair in enumerate(shuffled(f"even {n}")))
    expected = decks / 52
    chi_squared = sum(
        (seen[p, card] - expected) ** 2 / expected for p in range(52) for card in DECK
    )
    assert 2652 - 4 * 74 < chi_squared < 2652 + 4 * 74  # its mean, and four standard deviations
