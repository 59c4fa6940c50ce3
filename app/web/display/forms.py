"""The small forms, and the small pages that hold one."""

import secrets
from typing import NamedTuple

from flask_babel import _

from app.engine.rules import Rules
from app.play.names import Player
from app.web.display import labels
from app.web.plumbing.visitor import Preferences


class RulesChoice(NamedTuple):
    value: str
    label: str
    about: str


class NewRoundForm(NamedTuple):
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
            RulesChoice(rules, labels.rules_name(rules), about[rules]) for rules in Rules
        )
        return cls(choices, chosen.rules, chosen.winnable, secrets.token_hex(8))


class CodeForm(NamedTuple):
    text: str = ""
    error: str = ""


class NameForm(NamedTuple):
    back: str
    name: str = ""
    placeholder: str = ""
    error: str = ""

    @classmethod
    def of(cls, player: Player | None, back: str) -> "NameForm":
        return cls(back, player.name or "", player.given_name) if player else cls(back)


class PasswordForm(NamedTuple):
    back: str
    is_wrong: bool


class TransferOffer(NamedTuple):
    link: str
    qr_code: str
    minutes: int


class TransferForm(NamedTuple):
    sender: str
    is_sender: bool
    name: str  # that both will have
    clashes: dict[str, bool]  # by round: whether this device's game is the one that will count


class Problem(NamedTuple):
    """An error page."""

    title: str
    message: str
    back: str
    can_retry: bool = False
    offers_today: bool = False
    code_form: CodeForm | None = None
