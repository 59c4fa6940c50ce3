"""Round links: writing them, sharing them, and reading them back however they were mangled."""

import re
import unicodedata
from datetime import UTC, date, datetime
from io import BytesIO
from urllib.parse import unquote

import segno
from flask import url_for

from app.engine.calendar import has_begun
from app.engine.code import BadCode, RoundCode
from app.engine.game import Game
from app.web import visitor
from app.web.proxy import public_url
from app.web.wording import help_taken, plain

# A hole's square tells how far it was over the best possible, which gives nothing away.
SQUARES = ((0, "🟩"), (2, "🟨"), (5, "🟧"))
WORST_SQUARE = "🟥"


class BadDay(BadCode):
    """A daily round for something that is no date, or not one yet."""


def round_url(code: RoundCode, attempt: int = 1) -> str:
    """The plain link always leads to the attempt that counts. Practice names its number."""
    return url_for("play.show", typed=code, attempt=attempt if attempt > 1 else None)


def table_url() -> str:
    """The table that the visitor last looked at, which need not have a move yet."""
    seen = visitor.last_table()
    return round_url(*seen) if seen else url_for("play.home")


def share_url(code: RoundCode) -> str:
    return public_url("play.show", typed=code)


def round_title(code: RoundCode) -> str:
    if day := code.day:
        return f"Daily round, {day.day} {day:%B} {day.year}"
    return f"Round {code.spaced}"


def round_kind(code: RoundCode) -> str:
    return f"{code.rules.label} rules" + (", winnable deals" if code.winnable else "")


def result_to_paste(game: Game) -> str:
    code, total = game.round.course.code, game.round.total
    overs = [score - best for score, best in zip(game.round.scores, game.bests, strict=True)]
    squares = "".join(next((s for most, s in SQUARES if n <= most), WORST_SQUARE) for n in overs)
    notes = [help_taken(game.undos, game.hints), "practice" if game.is_practice else ""]
    score = " · ".join(filter(None, (f"Total {plain(total)}", *notes)))
    return "\n".join((f"Golf Solitaire · {round_title(code)}", squares, score, share_url(code)))


def qr_code(url: str) -> str:
    """As SVG that can stand alone or in a page."""
    svg = BytesIO()
    segno.make_qr(url, error="m").save(svg, kind="svg", xmldecl=False, omitsize=True, light="#fff")
    return svg.getvalue().decode()


def read_code(typed: str) -> RoundCode:
    """The round that the rest of an address names, with whatever was stuck on after it."""
    text = re.split(r"[?&#]", typed)[0].strip()
    return _begun(_first_code([text, re.split(r"[^\w-]", text)[0]]))


def read_day(typed: str) -> RoundCode:
    found = re.match(r"\W*(\d{4})\W(\d\d?)\W(\d\d?)(?!\w)", typed)
    try:
        day = date(*map(int, found.groups() if found else (0, 0, 0)))
    except ValueError:
        raise BadDay("That is not a date. Daily rounds are dated like 2026-12-25.") from None
    return _begun(RoundCode.of_day(day))


def read_pasted(pasted: str) -> RoundCode:
    """The round in a code, in a link to any installation, or in a message that has either."""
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
