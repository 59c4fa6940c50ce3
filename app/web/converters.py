"""URL converters. They take only our own addresses; mangled.py finds the way from any other."""

from typing import Any

from flask import Flask
from werkzeug.routing import BaseConverter, IntegerConverter, Map, ValidationError

from app.core import codes
from app.core.engine.code import BadCode, RoundCode
from app.core.engine.kinds import DAILY, LONG_DAILY, WEEKLY
from app.core.engine.round import HOLES


class RoundConverter(BaseConverter):
    def read(self, text: str) -> RoundCode:
        return codes.begun(RoundCode.parse(text))

    def to_python(self, value: str) -> RoundCode:
        try:
            code = self.read(value)
        except BadCode:
            raise ValidationError from None
        if self.to_url(code) != value:
            raise ValidationError
        return code

    def to_url(self, value: RoundCode) -> str:
        return str(value)


class DayConverter(RoundConverter):
    kind = DAILY

    def read(self, text: str) -> RoundCode:
        return codes.read_day(text, self.kind)

    def to_url(self, value: RoundCode) -> str:
        return str(value.day)


class LongDayConverter(DayConverter):
    kind = LONG_DAILY


class WeekConverter(DayConverter):
    kind = WEEKLY

    def to_url(self, value: RoundCode) -> str:
        return str(value.monday)


class HoleConverter(IntegerConverter):
    def __init__(self, url_map: Map) -> None:
        super().__init__(url_map, min=1, max=HOLES)


class TokenConverter(BaseConverter):
    regex = "[0-9a-f]{1,32}"


def _leave_out_the_first_attempt(_endpoint: str, values: dict[str, Any]) -> None:
    """A plain address always leads to the attempt that counts, so only a later one is named."""
    if values.get("attempt") in (0, 1):
        del values["attempt"]


def init_app(app: Flask) -> None:
    app.url_defaults(_leave_out_the_first_attempt)
    app.url_map.converters.update(
        round=RoundConverter,
        day=DayConverter,
        long_day=LongDayConverter,
        week=WeekConverter,
        hole=HoleConverter,
        token=TokenConverter,
    )
