"""Round links: writing them, sharing them, and reading them back however they were mangled."""

import re
import unicodedata
from contextlib import suppress
from datetime import UTC, date, datetime
from io import BytesIO
from urllib.parse import unquote

import segno
from flask import url_for

from app.engine.calendar import has_begun
from app.engine.code import BadCode, RoundCode
from app.engine.game import Game
from app.web.proxy import public_url
from app.web.wording import help_taken, plain

# A hole's square tells how far it was over the best possible, which gives nothing away.
SQUARES = ((0, "🟩"), (2, "🟨"), (5, "🟧"))
WORST_SQUARE = "🟥"


def round_url(code: RoundCode) -> str:
    """Where the visitor finds their latest attempt at a round."""
    return url_for("play.show", typed=code)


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
    text = re.split(r"[?&#]", typed)[0]
    with suppress(BadCode):
        return _begun(RoundCode.parse(text))
    with suppress(BadCode):
        return _begun(RoundCode.parse(re.split(r"[^\w-]", text.strip())[0]))
    return _begun(RoundCode.parse(text))


def read_day(typed: str) -> RoundCode:
    found = re.fullmatch(r"\W*(\d{4})\W(\d\d?)\W(\d\d?)\W*", re.split(r"[?&#]", typed)[0])
    try:
        day = date(*map(int, found.groups() if found else (0, 0, 0)))
    except ValueError:
        raise BadCode("That is not a date. Daily rounds are dated like 2026-12-25.") from None
    return _begun(RoundCode.of_day(day))


def read_pasted(pasted: str) -> RoundCode:
    """The round in a code, in a link to any installation, or in a message that has such a link."""
    text = unicodedata.normalize("NFKC", unquote(pasted))
    if links := list(re.finditer(r"(?i)/(r|daily)/", text)):
        rest = text[links[-1].end() :]
        return read_code(rest) if links[-1][1] in "rR" else read_day(next(iter(rest.split()), ""))
    if "://" in text or not text.strip():
        raise BadCode("There is no round code in that. A code looks like 3F7K-9QXM.")
    return read_code(text.strip().lstrip("#"))


def _begun(code: RoundCode) -> RoundCode:
    if code.day and not has_begun(code.day, datetime.now(UTC)):
        raise BadCode(f"{code.day} has not begun anywhere on Earth, so its round is not open yet.")
    return code
