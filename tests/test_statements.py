"""No page or press runs many statements, or more of them for a longer life and more clubs."""

import pytest

from bench.lives import fill_clubs, fill_history
from bench.visit import Visit

MOST = 17


@pytest.mark.slow
def test_each_page_and_press_takes_few_statements_at_any_size(make_app, tmp_path):
    def statements(folder, rounds, clubs, members):
        app = make_app(GOLF_DATA_DIR=str(tmp_path / folder), GOLF_RATE_LIMITS="off")
        with app.app_context():
            fill_history(rounds)
            fill_clubs(clubs, members, weeks=9)  # as many, so that both are dealt the same week
        visit = Visit(app)
        visit.make()
        return {title: len(each) for title, each in visit.statements.items()}

    small = statements("small", rounds=30, clubs=2, members=4)
    large = statements("large", rounds=90, clubs=6, members=8)
    assert {title: count for title, count in large.items() if count > MOST} == {}
    assert large == small


@pytest.fixture
def database():
    return {}
