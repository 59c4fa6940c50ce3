"""The small forms that several pages have."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from flask_babel import _

from app.engine.kinds import Deals, Kind
from app.engine.rules import Rules
from app.play.names import Player
from app.web.display import labels

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Option:
    value: str
    label: str
    about: str
    is_chosen: bool


@dataclass(frozen=True, kw_only=True)
class KindForm:
    holes: tuple[Option, ...]
    deals: tuple[Option, ...]
    rules: tuple[Option, ...]
    nonce: str  # so that the same form sent twice starts one round, or one club

    @classmethod
    def of(cls, chosen: Kind) -> "KindForm":
        lengths = {
            1: _("About two minutes"),
            3: _("About five minutes"),
            9: _("About a quarter of an hour"),
        }
        deals = {
            Deals.ANY: _("As they fall. Few can be cleared without luck."),
            Deals.GENTLE: _("With care, you will clear most of them."),
            Deals.WINNABLE: _("Each can be cleared, but the way is often hard to find."),
        }
        rules = {
            Rules.STANDARD: _("Only a 2 on an Ace, only a Queen on a King"),
            Rules.WRAP: _("King and Ace also go on each other"),
            Rules.STRICT: _("Nothing goes on a King"),
        }
        return cls(
            holes=_options(lengths, labels.length_name, chosen.holes),
            deals=_options(deals, labels.deals_name, chosen.deals),
            rules=_options(rules, labels.rules_name, chosen.rules),
            nonce=secrets.token_hex(8),
        )


def _options(about: dict[T, str], label: Callable[[T], str], chosen: T) -> tuple[Option, ...]:
    return tuple(
        Option(value=str(value), label=label(value), about=text, is_chosen=value == chosen)
        for value, text in about.items()
    )


@dataclass(frozen=True, kw_only=True)
class CodeForm:
    text: str = ""
    error: str = ""


@dataclass(frozen=True, kw_only=True)
class NameForm:
    back: str
    name: str = ""
    placeholder: str = ""
    error: str = ""

    @classmethod
    def of(cls, player: Player | None, back: str) -> "NameForm":
        if player is None:
            return cls(back=back)
        return cls(back=back, name=player.name or "", placeholder=player.given_name)
