"""Which course comes next, and what has been won on each."""

from datetime import date

import pytest

from app.core.tour import CODES
from app.tour.progress import Best, Progress
from tests.support.lines import best, lazy
from tests.support.stored import play_holes


@pytest.fixture
def progress_of(app):
    def load(device):
        with app.app_context():
            return Progress(device, date(2026, 3, 11))

    return load


@pytest.mark.parametrize(
    ("stars", "after", "expected"),
    [
        ({}, None, None),
        ({9: 2}, None, 9),
        ({1: 2}, None, 1),
        ({4: 2, 9: 0}, 4, 9),
        ({4: 2, 9: 0}, 9, 4),
        ({1: 2}, 36, 1),
        ({1: 2}, 2, 1),
        ({36: 2}, 1, 36),
        ({1: 2}, 1, None),
        ({9: 2}, 9, None),
        ({4: 0, 9: None}, None, 9),
        ({4: None, 9: 0}, 5, 4),
    ],
)
def test_the_next_course_is_unfinished_or_else_lacks_a_star(progress_of, stars, after, expected):
    """A course has three stars unless it is listed, and None is for one that is unfinished."""
    progress = progress_of("nobody")
    for code in CODES:
        won = stars.get(code.seed, 3)
        progress.bests[code] = Best(code, (True,) * (won or 0), False, won is not None, attempt=1)
    found = progress.next_on_tour(after and CODES[after - 1])
    assert (found and found.code.seed) == expected


def test_a_course_has_the_stars_of_all_its_attempts(app, progress_of):
    play_holes(app, "Bo", CODES[0], style=best)
    play_holes(app, "Ada", CODES[0], holes=2, style=lazy)
    assert progress_of("Ada").bests[CODES[0]] == Best(CODES[0], (False,) * 3, False, False, 1)
    play_holes(app, "Ada", CODES[0], holes=1, style=best)
    play_holes(app, "Ada", CODES[0], holes=1, style=best, attempt=2)
    assert progress_of("Ada").bests[CODES[0]] == Best(CODES[0], (True, False, True), False, True, 2)


def test_gold_outlasts_later_attempts(app, progress_of):
    play_holes(app, "Ada", CODES[1], style=best)
    play_holes(app, "Ada", CODES[1], style=lazy, attempt=2)
    assert progress_of("Ada").bests[CODES[1]] == Best(CODES[1], (True,) * 3, True, True, 1)
    assert (progress_of("Ada").stars(), progress_of("Ada").stars(CODES[2:])) == (3, 0)
