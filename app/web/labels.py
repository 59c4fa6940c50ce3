"""The names of things, and numbers, in the player's language."""

from collections.abc import Sequence
from datetime import UTC, date, datetime
from functools import cache

from babel.dates import format_skeleton, get_datetime_format, get_day_names
from babel.lists import format_list
from babel.numbers import format_decimal
from flask_babel import _, get_locale, ngettext, pgettext

from app.core.engine.cards import ACE, DECK, JACK, KING, QUEEN, Card
from app.core.engine.game import Game
from app.core.engine.kinds import Deals, Kind
from app.core.engine.rules import Rules
from app.models.games import SavedGame
from app.web.language import language, locale, region_locale


def format_number(number: float) -> str:
    if isinstance(number, int) and abs(number) < 1000:  # the same in every language, and quicker
        return str(number).replace("-", "−")
    return format_decimal(round(number, 1), locale=locale(language())).replace("-", "−")


def rank_name(rank: int) -> str:
    names: dict[int, str] = {ACE: _("Ace"), JACK: _("Jack"), QUEEN: _("Queen"), KING: _("King")}
    return names.get(rank, str(rank))


def card_name(card: Card) -> str:
    return card_names()[card]


def card_names() -> dict[Card, str]:
    return _card_names(language())


@cache
def _card_names(_language: str) -> dict[Card, str]:
    def name(card: Card) -> str:
        rank = rank_name(card.rank)
        return {
            "C": _("%(rank)s of clubs", rank=rank),
            "D": _("%(rank)s of diamonds", rank=rank),
            "H": _("%(rank)s of hearts", rank=rank),
            "S": _("%(rank)s of spades", rank=rank),
        }[card.suit]

    return {card: name(card) for card in DECK}


def any_of(ranks: Sequence[int]) -> str:
    named = {
        ACE: _("an Ace"),
        8: _("an 8"),
        JACK: _("a Jack"),
        QUEEN: _("a Queen"),
        KING: _("a King"),
    }
    return either([named.get(rank) or _("a %(number)s", number=rank) for rank in ranks])


def either(things: Sequence[str]) -> str:
    return format_list(things, "or", get_locale())


def rules_name(rules: Rules) -> str:
    return {
        Rules.STANDARD: _("Standard"),
        Rules.WRAP: _("Connected"),
        Rules.STRICT: _("Strict"),
    }[rules]


def rules_title(rules: Rules) -> str:
    return {
        Rules.STANDARD: _("Standard rules"),
        Rules.WRAP: _("Kings and Aces connect"),
        Rules.STRICT: _("Strict rules"),
    }[rules]


def length_name(holes: int) -> str:
    return ngettext("%(num)s hole", "%(num)s holes", holes)


def kind_title(kind: Kind) -> str:
    length = length_name(kind.holes)
    title: str = {
        Deals.GENTLE: _("Easy round, %(length)s", length=length),
        Deals.RISING: _("Easy first round, %(length)s", length=length),
        Deals.WINNABLE: _("Hard but possible, %(length)s", length=length),
    }.get(kind.deals) or _("Classic round, %(length)s", length=length)
    return with_rules(title, kind.rules)


def with_rules(title: str, rules: Rules) -> str:
    return title if rules is Rules.STANDARD else f"{title} · {rules_title(rules)}"


def is_with_help(game: Game | SavedGame) -> bool:
    """Whether to mark it so. A course invites taking moves back, which there costs only gold."""
    return bool(game.hints or game.rewinds) if game.code.kind.has_stars else game.is_aided


def help_taken(undos: int, rewinds: int, hints: int) -> str:
    taken = (
        ngettext("%(num)s undo", "%(num)s undos", undos) if undos else "",
        ngettext("%(num)s rewind", "%(num)s rewinds", rewinds) if rewinds else "",
        ngettext("%(num)s hint", "%(num)s hints", hints) if hints else "",
    )
    # The comma styles of `format_list` raise KeyError in Spanish and many other languages.
    return str(pgettext("between the items of a list", ", ")).join(filter(None, taken))


def month_name(day: date) -> str:
    return format_skeleton("yMMMM", day, locale=get_locale())


def hour_cycle() -> str:
    """Whether the visitor's clock has 12 hours or 24, as JavaScript's Intl names that."""
    return "h23" if "H" in region_locale().time_formats["short"].pattern else "h12"


def day_and_time(when: datetime) -> str:
    """A moment in its own time zone, with the zone's name."""
    clock = "Hm" if hour_cycle() == "h23" else "hm"
    day, time = (
        format_skeleton(each, when, when.tzinfo, locale=get_locale()) for each in ("MMMEd", clock)
    )
    both = str(get_datetime_format("short", get_locale())).format(time, day)
    return f"{both} {when.tzname()}"


def moment(ms: int) -> datetime:
    return datetime.fromtimestamp(ms / 1000, UTC)


def weekdays() -> dict[int, str]:
    """The days' names in the order of the visitor's week, by numbers in which Monday is 0."""
    names = get_day_names("wide", "stand-alone", get_locale())
    return {day: names[day] for day in ((region_locale().first_week_day + n) % 7 for n in range(7))}
