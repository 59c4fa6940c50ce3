"""Round codes: eight characters that fix a round's rules and deals. See docs/round-codes.md."""

import unicodedata
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache
from hashlib import sha256

from app.core.engine.kinds import (
    CLASSIC_FIRST_ROUND,
    COURSES,
    DAILY,
    FIRST_MONDAY,
    FIRST_ROUND,
    LONG_DAILY,
    OFFERED_DEALS,
    STARS,
    TOUR,
    TOUR_HOLE,
    WEEKLY,
    WEEKLY_HOLE,
    Deals,
    Kind,
)
from app.core.engine.refusals import BadInput
from app.core.engine.rules import Rules

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32: no I, L, O or U
LENGTH = 8
SEED_BITS = 32
SHORT_SEED_BITS = 27

# A code begins with its kind's place in the first table, in three bits. After a 7, five more bits
# give its place in the second, which has room for 32. Neither order may ever change.
_FIRST_KINDS = (
    *(Kind(rules, deals) for deals in (Deals.ANY, Deals.WINNABLE) for rules in Rules),
    LONG_DAILY,
)
_FURTHER_KINDS = (
    *(Kind(rules, deals, holes) for holes in (1, 3) for deals in OFFERED_DEALS for rules in Rules),
    *(Kind(rules, Deals.GENTLE) for rules in Rules),
    DAILY,
    CLASSIC_FIRST_ROUND,
    TOUR,
    FIRST_ROUND,
    WEEKLY,
    TOUR_HOLE,
    WEEKLY_HOLE,
)
_ESCAPE = 7
_LOOK_ALIKES = str.maketrans("OIL", "011")


def _week_number(day: date) -> int:
    """Weeks are counted from the calendar's first day, which is a Monday."""
    return (day.toordinal() - 1) // 7


WEEKS = range(_week_number(FIRST_MONDAY), _week_number(date.max))


class BadCode(BadInput):
    """Text that is no round code."""


@dataclass(frozen=True)
class RoundCode:
    """Everything that decides a round's deals.

    >>> code = RoundCode(Kind(Rules.WRAP), seed=2026)
    >>> RoundCode.parse(f" {code.spaced.lower()}.") == code
    True
    """

    kind: Kind
    seed: int

    @classmethod
    def of_day(cls, day: date, kind: Kind = LONG_DAILY) -> "RoundCode":
        """That day's round of a daily kind, or the course of its week."""
        return cls.of_week(day) if kind == WEEKLY else cls(kind, day.toordinal())

    @classmethod
    def of_week(cls, day: date) -> "RoundCode":
        """The course of the week that has that day."""
        return cls(WEEKLY, _week_number(day))

    @classmethod
    def from_hash(cls, text: str, kind: Kind) -> "RoundCode":
        """A code that looks random, but is the same wherever the text is."""
        bits = SEED_BITS if kind in _FIRST_KINDS else SHORT_SEED_BITS
        return cls(kind, int.from_bytes(sha256(text.encode()).digest()) >> (256 - bits))

    @staticmethod
    def parse(text: str) -> "RoundCode":
        """Read a code as people type it: case, look-alikes and punctuation make no difference."""
        plain = unicodedata.normalize("NFKC", text).upper().translate(_LOOK_ALIKES)
        return _decode("".join(filter(str.isalnum, plain))[: 2 * LENGTH])

    @property
    def rules(self) -> Rules:
        return self.kind.rules

    @property
    def holes(self) -> int:
        return self.kind.holes

    @property
    def day(self) -> date | None:
        return date.fromordinal(self.seed) if self.kind.daily else None

    @property
    def monday(self) -> date | None:
        """The day on which its week begins, if it is a course of the week or a hole of one."""
        is_weekly = self.kind.deals is Deals.WEEK
        return date.fromordinal(self.whole.seed * 7 + 1) if is_weekly else None

    @property
    def is_on_tour(self) -> bool:
        return self.kind.deals is Deals.TOUR

    def lone_hole(self, number: int) -> "RoundCode":
        """That hole of this course, as a round by itself."""
        return RoundCode(self.kind._replace(holes=1), self.seed * STARS + number - 1)

    @property
    def whole(self) -> "RoundCode":
        """The course that a lone hole is a part of. Any other round is whole already."""
        if self.kind.is_lone_hole:
            return RoundCode(self.kind._replace(holes=STARS), self.seed // STARS)
        return self

    def number_in_whole(self, number: int) -> int:
        """The number that this round's hole has in the whole round, by which players know it."""
        return self.seed % STARS + 1 if self.kind.is_lone_hole else number

    @property
    def rematch(self) -> "RoundCode":
        """The round that follows this one for all who have played it, unless they prefer others."""
        return self.followed_by(self.kind.deals if self.kind.is_offered else Deals.GENTLE)

    def followed_by(self, deals: Deals) -> "RoundCode":
        """The round of those deals that follows this one, with the same rules and length."""
        return self.from_hash(f"rematch:{self}", Kind(self.rules, deals, self.holes))

    @property
    def spaced(self) -> str:
        """The code in two halves, for reading aloud."""
        return f"{self._text[:4]}-{self._text[4:]}"

    def __str__(self) -> str:
        return self._text

    @cached_property
    def _text(self) -> str:
        number = _pack(self.kind, self.seed)
        digits = [number >> shift & 31 for shift in range(30, -1, -5)]
        return "".join(ALPHABET[digit] for digit in [*digits, _check_digit(digits)])


@lru_cache(maxsize=4096)
def _decode(text: str) -> RoundCode:
    if len(text) < LENGTH:
        raise BadCode("That code is cut off: a round code has 8 letters and digits.")
    if len(text) > LENGTH:
        raise BadCode("That code is too long: a round code has 8 letters and digits.")
    *digits, check = (ALPHABET.find(character) for character in text)
    if -1 in digits or check != _check_digit(digits):
        raise BadCode("That code has a mistyped character. Compare it with the one you were sent.")
    kind, seed = _unpack(sum(digit << 5 * place for place, digit in enumerate(reversed(digits))))
    if kind.daily and not 1 <= seed <= date.max.toordinal():
        raise BadCode("That code is mistyped: it names a daily round, but no day.")
    code = RoundCode(kind, seed)
    if kind.has_stars and code.whole.seed not in (COURSES if code.is_on_tour else WEEKS):
        raise BadCode("That code is mistyped, or comes from a newer version of the game.")
    return code


def _pack(kind: Kind, seed: int) -> int:
    if kind in _FIRST_KINDS:
        return _FIRST_KINDS.index(kind) << SEED_BITS | seed
    if seed >> SHORT_SEED_BITS:
        raise ValueError(f"the seed of this kind of round has {SHORT_SEED_BITS} bits")
    return _ESCAPE << SEED_BITS | _FURTHER_KINDS.index(kind) << SHORT_SEED_BITS | seed


def _unpack(number: int) -> tuple[Kind, int]:
    first, rest = divmod(number, 1 << SEED_BITS)
    if first != _ESCAPE:
        return _FIRST_KINDS[first], rest
    further, seed = divmod(rest, 1 << SHORT_SEED_BITS)
    if further >= len(_FURTHER_KINDS):
        raise BadCode("That code is mistyped, or comes from a newer version of the game.")
    return _FURTHER_KINDS[further], seed


def _check_digit(digits: list[int]) -> int:
    # Horner's rule in the field GF(32). Unlike a sum modulo 32, it catches every single wrong
    # character and every swap of two characters.
    check = 0
    for digit in digits:
        check = (check ^ digit) << 1
        if check & 32:
            check ^= 0b100101  # x^5 + x^2 + 1
    return check
