from datetime import date

from hypothesis import given
from hypothesis import strategies as st

from app.core.calendar import DAY
from app.core.engine.code import RoundCode
from app.core.engine.kinds import DAILY
from app.core.prizes.adding_up import added_up, bearing_on, joined
from app.core.prizes.goals import LOOKS
from app.core.prizes.prize import HOLES, STREAK, WON, Prize, Sort, better_of

FIRST = date(2026, 1, 20)
DAYS = st.sets(st.integers(0, 45)).map(lambda days: sorted(FIRST + n * DAY for n in days))


def on(days, level=WON):
    return {prize(day): level for day in days for prize in (Prize.streak_day, Prize.medal)}


@given(DAYS, st.randoms())
def test_a_move_that_loads_only_what_it_bears_on_misses_nothing(days, random):
    """Each day is played up to a day early or a day late."""
    held = {}
    for day in sorted(days, key=lambda day: day.toordinal() + random.uniform(-1, 2)):
        near = {
            each: held[each] for each in bearing_on(RoundCode.of_day(day, DAILY)) if each in held
        }
        held = better_of(held, added_up(better_of(near, on([day]))))
    assert held == added_up(on(days))


@given(DAYS, DAYS)
def test_joining_lowers_nothing_whichever_way_round(mine, theirs):
    one, other = added_up(on(mine)), added_up(better_of(on(theirs), {HOLES: 4}))
    both = joined(one, other)
    assert both == joined(other, one) == better_of(both, one, other)


def test_two_broken_streaks_join_into_one_and_both_counts_into_a_look():
    odd, even = ([FIRST + n * DAY for n in range(start, 7, 2)] for start in (0, 1))
    both = joined(added_up(on(odd) | {HOLES: 2}), added_up(on(even) | {HOLES: 1}))
    assert (both[STREAK], both[HOLES]) == (7, 3)
    assert {LOOKS[0].prize, Prize(Sort.FEAT, "streak-7")} <= both.keys()


def test_a_day_with_both_of_its_medals_counts_once_for_the_trophy():
    days = [date(2026, 3, n) for n in range(1, 21)]
    nineteen = on(days[:19]) | {Prize.nine_hole_medal(days[0]): WON}
    assert Prize.month(days[0]) not in added_up(nineteen)
    assert Prize.month(days[0]) in added_up(nineteen | {Prize.nine_hole_medal(days[19]): WON})
