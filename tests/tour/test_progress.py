"""Which course comes next, and what has been won on each."""

import pytest

from app.tour.progress import Best, Progress
from app.tour.regions import CODES
from tests.support.lines import best, lazy
from tests.support.stored import play_holes, tamper_with_latest


@pytest.fixture
def progress_of(app):
    def load(device):
        with app.app_context():
            return Progress(device)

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
        progress.bests[code] = Best() if won is None else Best(won, False, finished_at=1)
    found = progress.next_course(after and CODES[after - 1])
    assert (found and found.seed) == expected


def test_a_course_has_its_best_attempt_and_the_time_of_its_first_finish(app, progress_of):
    play_holes(app, "Bo", CODES[0], style=best)
    play_holes(app, "Ada", CODES[0], holes=2, style=best)
    assert progress_of("Ada").bests[CODES[0]] == Best(2, False, None)
    play_holes(app, "Ada", CODES[0], holes=1, style=lazy)
    first = progress_of("Ada").bests[CODES[0]].finished_at
    play_holes(app, "Ada", CODES[0], style=lazy, attempt=2)
    assert progress_of("Ada").bests[CODES[0]] == Best(2, False, first)
    play_holes(app, "Ada", CODES[1], style=best)
    play_holes(app, "Ada", CODES[1], style=lazy, attempt=2)
    assert progress_of("Ada").bests[CODES[1]][:2] == (3, True)
    assert (progress_of("Ada").stars(), progress_of("Ada").stars(CODES[1:])) == (5, 3)


def test_gold_and_the_first_finish_outlast_later_attempts_and_other_rounds(app, progress_of):
    play_holes(app, "Ada", style=best, holes=3)
    for attempt, columns in enumerate(({}, {"hints": 1}, {"aided": True}, {}), start=1):
        play_holes(app, "Ada", CODES[0], style=best, attempt=attempt)
        tamper_with_latest(app, finished_at=attempt, **columns)
    assert progress_of("Ada").bests[CODES[0]] == Best(3, True, 1)
    assert progress_of("Ada").stars() == 3
