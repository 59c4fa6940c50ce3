"""How each kind of player fares on a year of weeks, and how long a week takes to deal."""

from collections import defaultdict
from datetime import date, timedelta
from statistics import fmean, median, quantiles
from time import process_time

from app.core.engine.code import RoundCode
from app.core.engine.position import Position
from app.core.engine.round import shape_of
from app.core.solver.courses import lay_out
from scripts.players import Caddie, any_card, clear_rate, longest_run, ordinary

FIRST_DAY, WEEKS = date(2027, 1, 4), 52
PLAYOUTS = 60  # of each hole, with seeds that had no part in choosing it
STYLES = {"Any card": any_card, "Ordinary": ordinary, "Longest run": longest_run}


def main() -> None:
    seconds, holes, by_shape = [], defaultdict(list), defaultdict(list)
    for week in range(WEEKS):
        code, began = RoundCode.of_week(FIRST_DAY + timedelta(weeks=week)), process_time()
        course = lay_out(code)
        seconds.append(process_time() - began)
        for number in (1, 2, 3):
            rates = _clear_rates(course.tee(number))
            holes[number].append(rates)
            by_shape[shape_of(code, number).name].append(rates["Ordinary"])
    print(f"Dealing a week takes {median(seconds):.2f} s, and at most {max(seconds):.2f} s.\n")
    _print_by_hole(holes)
    print("\nThe ordinary player, by shape:")
    print(", ".join(f"{name} {fmean(rates):.0%}" for name, rates in sorted(by_shape.items())))


def _clear_rates(start: Position) -> dict[str, float]:
    rates = {name: clear_rate(start, style, PLAYOUTS) for name, style in STYLES.items()}
    return rates | {"Caddie": clear_rate(start, Caddie(), playouts=1)}


def _print_by_hole(holes: dict[int, list[dict[str, float]]]) -> None:
    names = [*STYLES, "Caddie"]
    print(f"| Cleared by | {' | '.join(names)} | Ordinary, in four weeks of five |")
    print("|---" * (len(names) + 2) + "|")
    for number, weeks in holes.items():
        means = " | ".join(f"{fmean(week[name] for week in weeks):.0%}" for name in names)
        low, *_, high = quantiles((week["Ordinary"] for week in weeks), n=10)
        print(f"| Hole {number} | {means} | {low:.0%} to {high:.0%} |")


if __name__ == "__main__":
    main()
