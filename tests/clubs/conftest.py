from datetime import UTC, datetime

import pytest
import time_machine

from tests.support.clubs import found, join
from tests.support.player import Player


@pytest.fixture
def clock():
    """Wednesday, 11 March 2026. Europe's clocks go forward on the 29th."""
    with time_machine.travel(datetime(2026, 3, 11, 12, tzinfo=UTC)) as clock:
        yield clock


@pytest.fixture
def link(player, friend, clock):
    """Ada's club of three-hole rounds, which Bo has joined. They are members 1 and 2."""
    link = found(player, holes="3")
    assert join(friend, link, "Bo").status == 200
    return link


@pytest.fixture
def cy(app, link):
    cy = Player(app)
    join(cy, link, "Cy")
    return cy
