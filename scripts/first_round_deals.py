"""`python -m scripts.first_round_deals` prints the deals of app/core/engine/first_round.py.

Those are pinned for ever, since round codes stand for them. This shows how they were found.
"""

from collections.abc import Iterator
from itertools import islice

from app.core.caddie.par import par
from scripts.chosen_deals import candidates, start_of
from scripts.players import any_card, clear_rate, longest_run, ordinary

DEALS_FOR_A_HOLE = 12
SEEDS_FROM = 100  # past those of scripts/chosen_deals.py, so that no deal is the tour's too
LEEWAY = 0.03

# For each hole: how often the ordinary player clears it, and the least for any card that fits.
CURVE = (
    (1.00, 0.9),
    (0.98, 0.75),
    (0.95, 0.6),
    (0.86, 0.4),
    (0.78, 0.25),
    (0.70, 0.13),
    (0.62, 0),
    (0.55, 0),
    (0.48, 0),
)


def deals(number: int, rate: float, by_any_card: float) -> Iterator[str]:
    """Each is measured three times, and more closely, since most fail at the first."""
    for ranks in candidates(SEEDS_FROM + number, by_any_card):
        start = start_of(ranks)
        if par(start) > 0 or abs(clear_rate(start, ordinary, 30) - rate) > 4 * LEEWAY:
            continue
        if clear_rate(start, any_card, 300, "again") < by_any_card:
            continue
        is_on_the_curve = all(
            abs(clear_rate(start, ordinary, playouts, str(playouts)) - rate) <= leeway
            for playouts, leeway in ((150, 2 * LEEWAY), (800, LEEWAY))
        )
        # Care must pay: always taking the longest run does at least as well.
        if is_on_the_curve and clear_rate(start, longest_run, 200, "again") >= rate:
            yield ranks


def main() -> None:
    for number, step in enumerate(CURVE, start=1):
        print(f"hole {number}", flush=True)
        print(*islice(deals(number, *step), DEALS_FOR_A_HOLE), sep="\n", flush=True)


if __name__ == "__main__":
    main()
