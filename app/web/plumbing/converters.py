"""URL converters, so that a route is handed a RoundCode however its link was mangled."""

import re
from functools import partial

from flask import Flask
from werkzeug.exceptions import NotFound
from werkzeug.routing import BaseConverter, IntegerConverter, Map, PathConverter

from app.engine.code import BadCode, RoundCode
from app.engine.kinds import DAILY, SHORT_DAILY
from app.engine.round import HOLES
from app.play import codes

TOKEN_LENGTH = 32  # hex digits


class NoSuchRound(NotFound):
    """An address in which a round's code or day makes no sense."""

    def __init__(self, fault: BadCode, text: str) -> None:
        super().__init__()
        self.fault, self.text = fault, text


class RestConverter(PathConverter):
    """The rest of the address. Werkzeug's own stops at a line break."""

    regex = r"[^/][\s\S]*?"


class RoundConverter(BaseConverter):
    read = staticmethod(codes.read_code)

    def to_python(self, value: str) -> RoundCode:
        try:
            return self.read(value)
        except BadCode as fault:
            raise NoSuchRound(fault, value) from None


class RoundLinkConverter(RoundConverter, RestConverter):
    """The same, with whatever was stuck on after it, slashes included."""


class DayConverter(RoundLinkConverter):
    read = staticmethod(partial(codes.read_day, kind=DAILY))

    def to_url(self, value: RoundCode) -> str:
        return str(value.day)


class ShortDayConverter(DayConverter):
    read = staticmethod(partial(codes.read_day, kind=SHORT_DAILY))


class HoleConverter(IntegerConverter):
    def __init__(self, url_map: Map) -> None:
        super().__init__(url_map, min=1, max=HOLES)


class TokenConverter(RestConverter):
    def to_python(self, value: str) -> str:
        return re.sub(r"[^\da-f]", "", value.lower(), flags=re.ASCII)[:TOKEN_LENGTH]


def init_app(app: Flask) -> None:
    app.url_map.converters.update(
        round=RoundConverter,
        round_link=RoundLinkConverter,
        day=DayConverter,
        short_day=ShortDayConverter,
        hole=HoleConverter,
        token=TokenConverter,
    )
