"""Round codes: eight characters that fix a round's rules and deals. See docs/round-codes.md."""

import unicodedata
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache
from hashlib import sha256

from app.engine.refusals import BadInput
from app.engine.rules import Rules

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32: no I, L, O or U
LENGTH = 8
SEED_BITS = 32

# A code's first three bits index this table of (rules, winnable, daily). The eighth is free.
_KINDS = (
    (Rules.STANDARD, False, False),
    (Rules.WRAP, False, False),
    (Rules.STRICT, False, False),
    (Rules.STANDARD, True, False),
    (Rules.WRAP, True, False),
    (Rules.STRICT, True, False),
    (Rules.STANDARD, False, True),
)
_LOOK_ALIKES = str.maketrans("OIL", "011")


class BadCode(BadInput):
    """Text that is no round code."""


@dataclass(frozen=True)
class RoundCode:
    """Everything that decides a round's nine deals.

    >>> code = RoundCode(Rules.WRAP, seed=2026)
    >>> RoundCode.parse(f" {code.spaced.lower()}.") == code
    True
    """

    rules: Rules
    seed: int
    winnable: bool = False
    daily: bool = False

    @classmethod
    def of_day(cls, day: date) -> "RoundCode":
        return cls(Rules.STANDARD, day.toordinal(), daily=True)

    @classmethod
    def derived(cls, text: str, rules: Rules, winnable: bool = False) -> "RoundCode":
        """A code that looks random, but is the same wherever the text is."""
        seed = int.from_bytes(sha256(text.encode()).digest()[: SEED_BITS // 8])
        return cls(rules, seed, winnable)

    @staticmethod
    def parse(text: str) -> "RoundCode":
        """Read a code as people type it: case, look-alikes and punctuation make no difference."""
        plain = unicodedata.normalize("NFKC", text).upper().translate(_LOOK_ALIKES)
        return _decode("".join(filter(str.isalnum, plain))[: 2 * LENGTH])

    @property
    def day(self) -> date | None:
        return date.fromordinal(self.seed) if self.daily else None

    @property
    def rematch(self) -> "RoundCode":
        return self.derived(f"rematch:{self}", self.rules, self.winnable)

    @property
    def spaced(self) -> str:
        """In two halves, for reading aloud."""
        return f"{self._text[:4]}-{self._text[4:]}"

    def __str__(self) -> str:
        return self._text

    @cached_property
    def _text(self) -> str:
        number = _KINDS.index((self.rules, self.winnable, self.daily)) << SEED_BITS | self.seed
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
    kind, seed = divmod(sum(d << 5 * i for i, d in enumerate(reversed(digits))), 1 << SEED_BITS)
    if kind >= len(_KINDS):
        raise BadCode("That code is mistyped, or comes from a newer version of the game.")
    rules, winnable, daily = _KINDS[kind]
    if daily and not 1 <= seed <= date.max.toordinal():
        raise BadCode("That code is mistyped: it names a daily round, but no day.")
    return RoundCode(rules, seed, winnable, daily)


def _check_digit(digits: list[int]) -> int:
    # Horner's rule in the field GF(32). Unlike a sum modulo 32, it catches every single wrong
    # character and every swap of two characters.
    check = 0
    for digit in digits:
        check = (check ^ digit) << 1
        if check & 32:
            check ^= 0b100101  # x^5 + x^2 + 1
    return check
