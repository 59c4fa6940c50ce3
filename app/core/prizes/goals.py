"""The looks and the feats. Each is won when one of a player's records reaches a figure."""

from typing import NamedTuple

from app.core.prizes.medals import Medal
from app.core.prizes.prize import (
    BEST_MEDAL,
    CLASSIC_CLEARS,
    CLEARS,
    HOLES,
    RUN,
    SPARE,
    STREAK,
    TOUR_COURSES,
    TOUR_STARS,
    WINS,
    Prize,
    Sort,
)


class Goal(NamedTuple):
    prize: Prize
    record: Prize
    needed: int
    effort: int  # roughly how many holes the ordinary player plays for it, from nothing


def _look(sort: Sort, name: str, holes: int) -> Goal:
    return Goal(Prize(sort, name), HOLES, holes, effort=2 * holes)


def _feat(name: str, record: Prize, needed: int, effort: int) -> Goal:
    return Goal(Prize(Sort.FEAT, name), record, needed, effort)


# static/css/looks.css draws them. docs/difficulty.md says how soon each is won.
LOOKS = (
    _look(Sort.CARD_BACK, "daisies", 3),
    _look(Sort.TABLE, "forest", 7),
    _look(Sort.CARD_BACK, "pines", 12),
    _look(Sort.TABLE, "castle", 18),
    _look(Sort.CARD_BACK, "crown", 30),
    _look(Sort.TABLE, "desert", 45),
    _look(Sort.CARD_BACK, "dunes", 70),
    _look(Sort.TABLE, "coast", 100),
    _look(Sort.CARD_BACK, "lighthouse", 150),
    _look(Sort.TABLE, "peaks", 225),
    _look(Sort.CARD_BACK, "summit", 325),
    _look(Sort.TABLE, "tartan", 500),
    _look(Sort.CARD_BACK, "moon", 750),
    _look(Sort.TABLE, "midnight", 1000),
    _look(Sort.TABLE, "velvet", 1500),
    _look(Sort.CARD_BACK, "champion", 2500),
)

FEATS = (
    _feat("run-15", RUN, 15, effort=40),
    _feat("run-20", RUN, 20, effort=400),
    _feat("wins-5", WINS, 5, effort=50),
    _feat("wins-10", WINS, 10, effort=1000),
    _feat("spare-8", SPARE, 8, effort=60),
    _feat("all-nine", CLEARS, 9, effort=100),
    _feat("classic", CLASSIC_CLEARS, 1, effort=150),
    _feat("gold", BEST_MEDAL, Medal.GOLD, effort=70),
    _feat("streak-7", STREAK, 7, effort=35),
    _feat("streak-30", STREAK, 30, effort=150),
    _feat("streak-100", STREAK, 100, effort=500),
    _feat("tour", TOUR_COURSES, 36, effort=180),
    _feat("every-star", TOUR_STARS, 108, effort=600),
)

GOALS = (*LOOKS, *FEATS)
