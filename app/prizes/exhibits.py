"""How each prize that is worth showing is shown, on the shelf and when it is new."""

from contextlib import suppress
from datetime import date
from typing import NamedTuple

from flask_babel import _, ngettext

from app.core.engine.code import BadCode, RoundCode
from app.core.engine.kinds import TOUR, WEEKLY
from app.core.prizes import prize as records
from app.core.prizes.adding_up import TROPHY_DAYS
from app.core.prizes.goals import GOALS, Goal
from app.core.prizes.prize import GOLD, Levels, Prize, Sort
from app.tour.names import course_name
from app.tour.regions import REGIONS, Region
from app.web import labels

LOOK_SORTS = (Sort.CARD_BACK, Sort.TABLE)


class Exhibit(NamedTuple):
    prize: Prize
    title: str
    how: str  # it is won
    icon: str = ""  # a look is its own picture
    figure: int | None = None  # which stands on the icon


def among(held: Levels) -> list[Exhibit]:
    """The looks, the feats and the trophies among these prizes."""
    months = sorted(day for prize in held if prize.sort is Sort.MONTH and (day := prize.day))
    return [
        *(of_goal(goal) for goal in GOALS if goal.prize in held),
        *map(of_month, months),
        *(of_region(region) for region in REGIONS if Prize.region(region.number) in held),
    ]


def gold_courses_among(held: Levels) -> list[Exhibit]:
    """The tour's come first, and then the weeks', in their order."""
    codes = []
    for prize, level in held.items():
        if prize.sort is Sort.COURSE and level == GOLD:
            with suppress(BadCode):  # a damaged row spoils no other
                codes.append(RoundCode.parse(prize.name))
    courses = (code for code in codes if code.kind in (TOUR, WEEKLY))
    return [of_gold_course(code) for code in sorted(courses, key=lambda code: code.seed)]


def of_goal(goal: Goal) -> Exhibit:
    if goal.prize.sort not in LOOK_SORTS:
        return _of_feat(goal)
    holes = labels.format_number(goal.needed)
    if goal.prize.sort is Sort.CARD_BACK:
        how = _("Clear %(holes)s holes to win this card back.", holes=holes)
    else:
        how = _("Clear %(holes)s holes to win this table.", holes=holes)
    return Exhibit(goal.prize, look_name(goal.prize.name), how)


def of_month(month: date) -> Exhibit:
    how = _("Win a medal on %(days)s days of the month. Past days count too.", days=TROPHY_DAYS)
    return Exhibit(Prize.month(month), labels.month_name(month), how, "trophy")


def of_region(region: Region) -> Exhibit:
    how = _("Finish the six courses of this region of the tour.")
    return Exhibit(Prize.region(region.number), str(region.name), how, "flag", region.number)


def of_gold_course(code: RoundCode) -> Exhibit:
    how = _("Win a course’s three stars at the first attempt, in one go.")
    number = code.seed if code.is_on_tour else None
    return Exhibit(Prize.course(code), course_name(code), how, "star", number)


def look_name(name: str) -> str:
    names: dict[str, str] = {
        "argyle": _("Argyle"),
        "daisies": _("Daisies"),
        "pines": _("Pines"),
        "crown": _("Crown"),
        "dunes": _("Dunes"),
        "lighthouse": _("Lighthouse"),
        "summit": _("Summit"),
        "moon": _("Moon"),
        "champion": _("Champion"),
        "green": _("Lawn"),
        "forest": _("Forest"),
        "castle": _("Castle"),
        "desert": _("Desert"),
        "coast": _("Coast"),
        "peaks": _("Peaks"),
        "tartan": _("Tartan"),
        "midnight": _("Midnight"),
        "velvet": _("Velvet"),
    }
    return names[name]


def _of_feat(goal: Goal) -> Exhibit:
    prize, needed = goal.prize, goal.needed
    match goal.record:
        case records.RUN:
            title = _("A run of %(cards)s", cards=needed)
            how = _("Play %(cards)s cards in a row without drawing.", cards=needed)
            return Exhibit(prize, title, how, "chart", needed)
        case records.WINS:
            title = _("%(wins)s wins in a row", wins=needed)
            how = _("Win %(wins)s quick deals in a row, without help.", wins=needed)
            return Exhibit(prize, title, how, "flag", needed)
        case records.SPARE:
            title = _("%(cards)s cards to spare", cards=needed)
            how = _("Clear a hole with %(cards)s cards still in the stock.", cards=needed)
            return Exhibit(prize, title, how, "target", needed)
        case records.STREAK:
            title = ngettext("%(num)s day in a row", "%(num)s days in a row", needed)
            how = _("Play the daily on %(days)s days in a row.", days=needed)
            return Exhibit(prize, title, how, "flame", needed)
        case records.CLEARS:
            return Exhibit(prize, _("All nine"), _("Clear all nine holes of a round."), "flag", 9)
        case records.CLASSIC_CLEARS:
            how = _("Clear a Classic deal, which nobody has made easier.")
            return Exhibit(prize, _("A Classic cleared"), how, "target")
        case records.BEST_MEDAL:
            return Exhibit(prize, _("A gold medal"), _("Win gold in a daily."), "day")
        case records.TOUR_COURSES:
            how = _("Finish all %(courses)s courses of the tour.", courses=needed)
            return Exhibit(prize, _("The whole tour"), how, "trophy", needed)
    how = _("Win all %(stars)s stars of the tour.", stars=needed)
    return Exhibit(prize, _("Every star"), how, "star", needed)
