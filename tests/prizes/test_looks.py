import re

import pytest

from app.core.prizes.goals import LOOKS
from app.core.prizes.prize import HOLES
from app.web.assets import FOLDER
from tests.support.prizes import give


def chosen(player):
    html = player.get("/help").one("html")
    return html["data-card-back"], html["data-table"]


def test_a_page_asks_for_the_looks_styles_only_once_one_is_chosen(player):
    give(player, {HOLES: 3})
    assert "looks.css" not in player.open().html
    player.post("/settings", theme="system", card_back="daisies")
    assert "looks.css" in player.open().html


def test_without_scripts_a_page_offers_the_looks_and_changes_nothing_else(player):
    give(player, {HOLES: 7})
    player.post("/settings", theme="dark", sound="on")
    offered = [each["value"] for each in player.open("/settings/looks").all("main .looks input")]
    assert offered == ["argyle", "daisies", "green", "forest"]
    player.submit("main .primary", table="forest")
    assert chosen(player) == ("argyle", "forest")
    assert player.get("/help").all("html[data-sound][data-theme=dark]")


def test_settings_without_a_look_leave_it_as_it_is(player):
    give(player, {HOLES: 7})
    player.post("/settings", theme="dark", card_back="daisies", table="forest")
    player.post("/settings", theme="light")
    assert chosen(player) == ("daisies", "forest")


@pytest.mark.parametrize("field", [{"card_back": "pines"}, {"table": "daisies"}, {"table": '">'}])
def test_a_look_that_was_not_won_is_refused(player, field):
    give(player, {HOLES: 7})
    assert player.post("/settings", theme="dark", **field).status == 400
    assert chosen(player) == ("argyle", "green")


def test_every_look_is_drawn_and_every_drawing_is_used():
    styles = (FOLDER / "css/looks.css").read_text()
    assert [look for look in LOOKS if '[data-{}="{}"] {{'.format(*look.prize) not in styles] == []
    drawings = {file.name for file in (FOLDER / "looks").iterdir()}
    assert set(re.findall(r"looks/(\w+\.svg)", styles)) == drawings
