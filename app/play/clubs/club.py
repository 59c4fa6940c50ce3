"""A club, its options, and the rounds that follow from them."""

from collections.abc import Mapping
from typing import NamedTuple

from app.engine.code import RoundCode
from app.engine.kinds import Kind
from app.play.clubs.schedule import Schedule

MAX_MEMBERS, MAX_CLUBS, MAX_NAME_LENGTH = 50, 20, 40
SEASON_LENGTH, MAX_SEASON_LENGTH = 8, 52  # in rounds
RECENT = 8  # closed rounds: those that a club's page shows, and that head starts go by


class Options(NamedTuple):
    kind: Kind
    schedule: Schedule | None  # None while the organiser opens each round
    season_length: int  # 0 if a season runs until the organiser ends it
    counts_aided: bool
    gives_head_starts: bool


class ClubRound(NamedTuple):
    """It keeps the options that it opened with."""

    number: int  # since the club began
    season: int
    week: int  # its number in the season
    code: RoundCode
    counts_aided: bool
    closes_at: int | None  # None while it waits for the organiser
    head_starts: Mapping[int, int] = {}  # by member


class Club(NamedTuple):
    id: int
    token: str
    old_token: str  # before the link was last renewed
    name: str
    seed: str  # secret, or the rounds to come could be rehearsed
    options: Options
    latest: ClubRound

    @classmethod
    def founded(cls, *, token: str, name: str, seed: str, options: Options, now: int) -> "Club":
        nothing = ClubRound(0, 1, 0, RoundCode.of(options.kind, 0), False, None)
        club = cls(0, token, "", name, seed, options, latest=nothing)
        return club._replace(latest=club.next_round(now))

    def rounds_due(self, now: int) -> list[ClubRound]:
        """The weekly rounds that have opened since the latest, so that no scheduler is needed.

        After a long silence, just the rest of the latest's season and the recent ones.
        """
        schedule, first = self.options.schedule, self.latest.closes_at
        if schedule is None or first is None:
            return []
        count = schedule.deadlines_passed(first, now)
        rest = range(1, min(count, self.options.season_length - self.latest.week) + 1)
        recent = range(max(1, count - RECENT), count + 1)
        return [self._later(n, schedule.deadline(first, n)) for n in sorted({*rest, *recent})]

    def current(self, now: int) -> ClubRound:
        return [self.latest, *self.rounds_due(now)][-1]

    def next_round(self, now: int, is_new_season: bool = False) -> ClubRound:
        """The one that the organiser opens by hand."""
        schedule = self.options.schedule
        round = self._later(1, schedule.first_deadline(now) if schedule else None)
        return round._replace(season=self.latest.season + 1, week=1) if is_new_season else round

    def _later(self, steps: int, closes_at: int | None) -> ClubRound:
        latest, options = self.latest, self.options
        season, week = latest.season, latest.week + steps
        past_the_end = steps - max(0, options.season_length - latest.week)
        if options.season_length and past_the_end > 0:
            seasons, weeks = divmod(past_the_end - 1, options.season_length)
            season, week = season + seasons + 1, weeks + 1
        number = latest.number + steps
        return ClubRound(
            number=number,
            season=season,
            week=week,
            code=RoundCode.from_hash(f"club:{self.seed}:{number}", options.kind),
            counts_aided=options.counts_aided,
            closes_at=closes_at,
        )
