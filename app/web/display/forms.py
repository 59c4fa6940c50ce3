"""The small forms that several pages have."""

import secrets
from dataclasses import dataclass

from flask_babel import _

from app.engine.rules import Rules
from app.play.names import Player
from app.web.display import labels
from app.web.plumbing.visitor import Preferences


@dataclass(frozen=True, kw_only=True)
class RulesChoice:
    value: str
    label: str
    about: str


@dataclass(frozen=True, kw_only=True)
class NewRoundForm:
    choices: tuple[RulesChoice, ...]
    rules: str
    winnable: bool
    nonce: str  # it picks the deals, so the same form sent twice starts one round

    @classmethod
    def of(cls, chosen: Preferences) -> "NewRoundForm":
        about = {
            Rules.STANDARD: _("Only a 2 on an Ace, only a Queen on a King"),
            Rules.WRAP: _("King and Ace also go on each other"),
            Rules.STRICT: _("Nothing goes on a King"),
        }
        choices = tuple(
            RulesChoice(value=rules, label=labels.rules_name(rules), about=about[rules])
            for rules in Rules
        )
        return cls(
            choices=choices,
            rules=chosen.rules,
            winnable=chosen.winnable,
            nonce=secrets.token_hex(8),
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
