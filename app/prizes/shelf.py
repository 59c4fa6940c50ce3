"""A player's shelf: what they have won, and how near they are to the rest."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from app.core.engine.kinds import DAILY, LENGTHS
from app.core.engine.rules import Rules
from app.core.prizes.adding_up import TROPHY_DAYS
from app.core.prizes.goals import GOALS, Goal
from app.core.prizes.prize import (
    HOLES,
    RUN,
    STREAK,
    TOUR_COURSES,
    TOUR_STARS,
    WINS,
    Prize,
    Sort,
)
from app.core.tour import CODES
from app.daily.calendar import Dailies
from app.models import prizes
from app.models.players import Player, player_of
from app.prizes import exhibits
from app.prizes.count import Count
from app.prizes.exhibits import LOOK_SORTS, Exhibit
from app.tour.regions import REGIONS

NEAREST = 3  # are shown, and the rest are folded away
GOLD_COURSE_EFFORT = 20  # holes, as for a goal

# A day's medal and a hole's star are not loaded, since a player gains some every day.
_SORTS = (
    *LOOK_SORTS,
    Sort.FEAT,
    Sort.MONTH,
    Sort.REGION,
    Sort.COURSE,
    Sort.RECORD,
    Sort.BEST_ROUND,
)


class Wanted(NamedTuple):
    """A prize that is still to be won."""

    exhibit: Exhibit
    effort: float  # roughly how many more holes it will take
    series: object  # prizes of one series are won one after another
    steps: tuple[int, int] | None = None  # taken and needed, where it is won step by step


class Shelf:
    def __init__(self, dailies: Dailies) -> None:
        player = Player.of(dailies.device)
        self.dailies, self.player = dailies, player and player.checked()
        self.held = prizes.held_of(player_of(dailies.device), _SORTS)
        self.count = Count(self.held.get(HOLES, 0))
        self.longest_run, self.longest_streak = self.held.get(RUN, 0), self.held.get(STREAK, 0)
        self.won = exhibits.among(self.held)
        self.gold_courses = exhibits.gold_courses_among(self.held)
        wanted = sorted(
            (*self._goals(), *self._month(), *self._tour()), key=lambda each: each.effort
        )
        first_of_series = {each.series: each for each in reversed(wanted)}.values()
        self.nearest = [each for each in wanted if each in first_of_series][:NEAREST]
        self.further = [each for each in wanted if each not in self.nearest]

    @property
    def best_rounds(self) -> dict[tuple[int, Rules], int]:
        """The best total against par, for each length and each set of rules."""
        every = {each: Prize.best_round(*each) for each in product(LENGTHS, Rules)}
        return {each: -self.held[prize] for each, prize in every.items() if prize in self.held}

    def _goals(self) -> Iterator[Wanted]:
        # A streak and a row of wins go on from where they stand now, and not from their records.
        so_far = {record: self.held.get(record, 0) for record in (HOLES, TOUR_COURSES, TOUR_STARS)}
        so_far[STREAK] = self.dailies.streak.days
        so_far[WINS] = self.player.wins_in_a_row if self.player else 0
        for goal in GOALS:
            if goal.prize not in self.held:
                yield _wanted(goal, so_far.get(goal.record))

    def _month(self) -> Iterator[Wanted]:
        today = self.dailies.today
        if days := self.dailies.days_to_trophy(today):
            steps = TROPHY_DAYS - days, TROPHY_DAYS
            yield Wanted(exhibits.of_month(today), days * DAILY.holes, Sort.MONTH, steps)

    def _tour(self) -> Iterator[Wanted]:
        unfinished = [code for code in CODES if Prize.course(code) not in self.held]
        for region in REGIONS:
            if Prize.region(region.number) not in self.held:
                steps = sum(code not in unfinished for code in region.codes), len(region.codes)
                # The tour leads through its regions in turn, so the earlier ones come first.
                to_play = sum(c.holes for c in unfinished if c.seed <= region.codes[-1].seed)
                yield Wanted(exhibits.of_region(region), to_play, Sort.REGION, steps)
        if unfinished:
            yield Wanted(exhibits.of_gold_course(unfinished[0]), GOLD_COURSE_EFFORT, Sort.COURSE)


def _wanted(goal: Goal, so_far: int | None) -> Wanted:
    if so_far is None:
        return Wanted(exhibits.of_goal(goal), goal.effort, goal.record)
    effort = goal.effort * (1 - so_far / goal.needed)
    return Wanted(exhibits.of_goal(goal), effort, goal.record, (so_far, goal.needed))
