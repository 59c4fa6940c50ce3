"""Round codes as people hand them in, however they were mangled; and codes for new rounds."""

import re
import unicodedata
from collections.abc import Iterator
from datetime import UTC, date, datetime
from hashlib import sha256
from itertools import count
from urllib.parse import unquote

from app.engine.calendar import has_begun
from app.engine.code import SEED_BITS, BadCode, RoundCode
from app.engine.rules import Rules

MAX_PASTE = 1000


class BadDay(BadCode):
    """A daily round for something that is no date, or not one yet."""


def new_codes(occasion: str, rules: Rules, winnable: bool) -> Iterator[RoundCode]:
    """Codes that look random, but are the same for the same occasion."""
    for number in count():
        digest = sha256(f"{occasion} {number}".encode()).digest()
        yield RoundCode(rules, int.from_bytes(digest[: SEED_BITS // 8]), winnable)


def read_code(text: str) -> RoundCode:
    """The round that the rest of an address names, with whatever was stuck on after it."""
    text = re.split(r"[?&#]", text)[0].strip()
    return _begun(_first_code([text, re.split(r"[^\w-]", text)[0]]))


def read_day(text: str) -> RoundCode:
    found = re.match(r"\W*(\d{4})\W(\d\d?)\W(\d\d?)(?!\w)", text)
    try:
        day = date(*map(int, found.groups() if found else (0, 0, 0)))
    except ValueError:
        raise BadDay("That is not a date. Daily rounds are dated like 2026-12-25.") from None
    return _begun(RoundCode.of_day(day))


def read_pasted(pasted: str) -> RoundCode:
    """The round in a code, in a link to any installation, or in a message that has either."""
    if len(pasted) > MAX_PASTE:
        raise BadCode("That is too long to be a round code or a link.")
    text = unicodedata.normalize("NFKC", unquote(pasted))
    if link := re.search(r"(?i)/r/(.*)", text):
        return read_code(link[1])
    if link := re.search(r"(?i)/daily\b(?:/(\d.*))?", text):
        return read_day(link[1]) if link[1] else RoundCode.of_day(datetime.now(UTC).date())
    if "://" in text or not text.strip():
        raise BadCode("There is no round code in that. A code looks like R00P-JM74.")
    # Among other words, only one with a digit or a dash: one in 32 would pass the check by luck.
    words = [word for word in re.findall(r"\b\w{4}-?\w{4}\b", text) if not word.isalpha()]
    return _begun(_first_code([*words[:1], text]))


def _first_code(candidates: list[str]) -> RoundCode:
    """The first that is a code. If none is, what is wrong with the first."""
    faults = []
    for text in candidates:
        try:
            return RoundCode.parse(text)
        except BadCode as fault:
            faults.append(fault)
    raise faults[0]


def _begun(code: RoundCode) -> RoundCode:
    if code.day and not has_begun(code.day, datetime.now(UTC)):
        raise BadDay(f"{code.day} has not begun anywhere on Earth, so its round is not open yet.")
    return code
