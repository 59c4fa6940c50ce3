"""What a round is called."""

from flask_babel import _, format_date

from app.core.engine.code import RoundCode
from app.core.engine.kinds import DAILY, Deals, Kind
from app.core.engine.rules import Rules
from app.daily.days import daily_number
from app.tour.names import NAMES
from app.web.labels import length_name, rules_title


def round_title(code: RoundCode) -> str:
    if code.is_on_tour:
        return str(NAMES[code.seed - 1])
    if code.day is None:
        return kind_title(code.kind._replace(rules=Rules.STANDARD))
    if code.kind == DAILY:
        return _("Daily, %(date)s", date=format_date(code.day, "long"))
    return _("The nine holes of %(date)s", date=format_date(code.day, "long"))


def brief_title(code: RoundCode) -> str:
    """A daily goes by its number."""
    number = daily_number(code.day) if code.day and code.kind == DAILY else None
    return _("Daily #%(number)s", number=number) if number else round_title(code)


def attempt_title(code: RoundCode, attempt: int) -> str:
    """For any attempt but the first. On the tour it is no mere practice, as it can win stars."""
    return _("Attempt %(number)s", number=attempt) if code.is_on_tour else _("Practice")


def kind_title(kind: Kind) -> str:
    length = length_name(kind.holes)
    title: str = {
        Deals.GENTLE: _("Easy round, %(length)s", length=length),
        Deals.TOUR: _("A course of the tour"),
        Deals.WINNABLE: _("Winnable round, %(length)s", length=length),
    }.get(kind.deals) or _("Classic round, %(length)s", length=length)
    return with_rules(title, kind.rules)


def with_rules(title: str, rules: Rules) -> str:
    return title if rules is Rules.STANDARD else f"{title} · {rules_title(rules)}"
