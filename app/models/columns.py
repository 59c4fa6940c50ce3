"""How a game's values are written in its row."""

import json
import re
from typing import Any

from app.core.actions import Receipt
from app.core.caddie.analysis import Analysis
from app.core.caddie.notes import Mistake, Praise
from app.core.engine.code import RoundCode
from app.core.engine.game import Hint
from app.database.model import Parsed

BETWEEN_HOLES = "/"


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split()))


def _hint(text: str) -> Hint | None:
    move, _, score = text.partition(" ")
    return Hint(move, int(score)) if text else None


def _receipts(text: str) -> tuple[Receipt, ...]:
    return tuple(Receipt(batch, int(made)) for batch, made in re.findall(r"(\S+) (\d+)", text))


def _steps(text: str) -> tuple[tuple[int, int], ...]:
    return tuple((int(hole), int(step)) for hole, step in (w.split(":") for w in text.split()))


def _analyses(text: str) -> tuple[Analysis, ...]:
    try:
        return tuple(_analysis(*hole) for hole in json.loads(text or "[]"))
    except TypeError:
        raise ValueError("the analysis is not a list of holes") from None


def _analysis(lost: float, mistakes: list[Any], praise: Any, own: float) -> Analysis:
    found = tuple(_mistake(*each) for each in mistakes)
    return Analysis(float(lost), found, _praise(*praise) if praise else None, float(own))


def _mistake(step: int, cost: float, better: str) -> Mistake:
    return Mistake(int(step), float(cost), str(better))


def _praise(step: int, gain: float, obvious: str) -> Praise:
    return Praise(int(step), float(gain), str(obvious))


CODE = Parsed(RoundCode.parse)
NUMBERS = Parsed(_numbers, lambda numbers: " ".join(map(str, numbers)))
WORDS = Parsed(lambda text: tuple(text.split()), " ".join)
MOVES_BY_HOLE = Parsed(lambda text: tuple(text.split(BETWEEN_HOLES)), BETWEEN_HOLES.join)
STEPS = Parsed(_steps, lambda steps: " ".join(f"{hole}:{step}" for hole, step in steps))
HINT = Parsed(_hint, lambda hint: f"{hint.move} {hint.score}" if hint else "")
RECEIPTS = Parsed(_receipts, lambda receipts: " ".join(f"{id} {made}" for id, made in receipts))
ANALYSES = Parsed(_analyses, lambda holes: json.dumps(holes) if holes else "")
