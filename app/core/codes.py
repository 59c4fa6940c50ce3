"""Round codes as people hand them in, however they were mangled; and codes for new rounds."""

import re
import unicodedata
from collections.abc import Iterator
from datetime import UTC, date, datetime
from itertools import count
from urllib.parse import unquote

from app.core.calendar import has_begun
from app.core.engine.code import BadCode, RoundCode
from app.core.engine.kinds import DAILY, FIRST_MONDAY, LONG_DAILY, WEEKLY, Kind

MAX_PASTE = 1000
# The kinds that a date finds, by the first word of their addresses.
DATED_KINDS = {"daily": LONG_DAILY, "short": DAILY, "week": WEEKLY}


class BadDay(BadCode):
    """A round for something that is no date, or not one yet."""


def new_codes(occasion: str, kind: Kind) -> Iterator[RoundCode]:
    """Codes that look random, but are the same for the same occasion."""
    return (RoundCode.from_hash(f"{occasion} {number}", kind) for number in count())


def read_code(text: str) -> RoundCode:
    """The round that the rest of an address names, with whatever was stuck on to it."""
    text = re.split(r"[?&#]", _plain(text))[0]
    # What is run into it is cut off only from a code in capitals, as our own links have it. And one
    # more capital or digit alone is more likely a typing error.
    run_on = re.findall(r"^[A-Z\d]{8}(?![A-Z\d]$)", text)
    words = re.findall(r"[A-Za-z\d][A-Za-z\d-]*", text)
    return begun(_first_code([text, *words[:1], "".join(words[:2]), *run_on]))


def read_day(text: str, kind: Kind) -> RoundCode:
    found = re.match(r"\W*(\d{4})\W(\d\d?)\W(\d\d?)(?!\d)", _plain(text))
    try:
        day = date(*map(int, found.groups() if found else (0, 0, 0)))
    except ValueError:
        raise BadDay("That is not a date. Daily rounds are dated like 2026-12-25.") from None
    if kind == WEEKLY and day < FIRST_MONDAY:
        raise BadDay("The courses of the week begin in January 2025.")
    return begun(RoundCode.of_day(day, kind))


def read_pasted(pasted: str) -> RoundCode | Kind:
    """The round in a code, in a link to any installation, or in a message that has either.

    For a link to today's round, just its kind, as only the reader knows which day that is.
    """
    if len(pasted) > MAX_PASTE:
        raise BadCode("That is too long to be a round code or a link.")
    text = _plain(unquote(pasted))
    beside_links = _likeliest_codes(re.sub(r"\S*/\S*", " ", text))
    if link := re.search(r"(?i)/r/(.*)", text):
        try:
            return read_code(link[1])
        except BadCode:
            if not beside_links:  # another site's link may have a code beside it
                raise
    if link := re.search(r"(?i)/(daily|short|week)\b(?:/(\d.*))?", text):
        kind = DATED_KINDS[link[1].lower()]
        return read_day(link[2], kind) if link[2] else kind
    if ("://" in text and not beside_links) or not text.strip():
        raise BadCode("There is no round code in that. A code looks like R00P-JM74.")
    return begun(_first_code([*beside_links, text]))


def read_token_link(pasted: str) -> tuple[str, str] | None:
    """A club's link or a transfer link: which of the two, as `c` or `transfer`, and its token."""
    link = re.search(r"/(c|transfer)/([\da-f]{32})", _plain(unquote(pasted[:MAX_PASTE])).lower())
    return (link[1], link[2]) if link else None


def _plain(text: str) -> str:
    """The text with wide letters narrowed, and with other scripts and emoji as spaces."""
    narrow = re.sub(r"[\u2010-\u2015\u2212\u30fc]", "-", unicodedata.normalize("NFKC", text))
    return re.sub(r"[^!-~]|_", " ", re.sub(r"[\xad\u200b-\u200f\u2060]", "", narrow))


def _likeliest_codes(text: str) -> list[str]:
    """The words that look most like a code. One word in 32 would pass the check by luck."""
    signs = {}
    for found in re.finditer(r"(?=\b((\w{4})[ -]*(\w{4}))\b)", text):
        whole, *halves = found.groups()
        is_named = re.search(r"(?i)\b(round|code)\W*$", text[: found.start()]) is not None
        digits = sum(not half.isalpha() for half in halves)
        signs[whole] = digits + is_named + ("-" in whole) + whole.isupper() + (" " not in whole) / 2
    most = max([1, *signs.values()])
    return [word for word, count in signs.items() if count == most]


def _first_code(candidates: list[str]) -> RoundCode:
    """The first candidate that is a code. If none is, this raises the first one's fault."""
    faults = []
    for text in candidates:
        try:
            return RoundCode.parse(text)
        except BadCode as fault:
            faults.append(fault)
    raise faults[0]


def begun(code: RoundCode) -> RoundCode:
    if (day := code.day or code.monday) and not has_begun(day, datetime.now(UTC)):
        raise BadDay("That day has not begun anywhere on Earth, so its round is not open yet.")
    return code
