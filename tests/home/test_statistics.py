from operator import le

from app.core.engine.code import RoundCode
from app.core.engine.hole import longest_run
from app.core.engine.kinds import Kind
from tests.support.lines import CODE, OTHER_CODE, best, lazy
from tests.support.stored import play_holes, rows, tamper

THREE = RoundCode(Kind(holes=3), 8)


def test_statistics_keep_aided_rounds_apart(player, app):
    player.play_holes(OTHER_CODE)
    tamper(app, aided=1)
    player.play_holes(RoundCode(Kind(OTHER_CODE.rules), 1))
    sheets = player.get("/rounds").all("[data-statistics]")
    assert {sheet["data-statistics"]: sheet.dd.text for sheet in sheets} == {
        "wrap": "1",
        "wrap-aided": "1",
    }


def test_statistics_are_per_rule_set_and_leave_practice_out(player):
    games = [
        player.play_holes(RoundCode(Kind(), 7), style=lazy),
        player.play_holes(style=best),
    ]
    player.submit("[data-action=again]")
    player.play_holes(style=lazy, attempt=2)
    player.play_holes(OTHER_CODE)
    page = player.get("/rounds")
    to_par = [game.round.total - sum(game.pars) for game in games]
    made = sum(map(le, (s for g in games for s in g.round.scores), games[0].pars + games[1].pars))
    run = max(longest_run(hole.moves) for game in games for hole in game.round.closed)
    figures = [dd.text for dd in page.all("[data-statistics=standard] dd")]
    assert figures == [
        "2",
        "31 under par",
        f"{sum(to_par) / 2:g} over par",
        f"{made / 18:.0%}",
        "33%",
        str(run),
    ]
    assert page.one("[data-statistics=standard] .chart")["aria-label"].endswith(f"{to_par[0]}, -31")
    assert page.all("[data-statistics=wrap] dd")[0].text == "1"


def test_statistics_keep_each_length_apart(player):
    games = [player.play_holes(code) for code in (CODE, THREE, RoundCode(Kind(holes=3), 9))]
    sheets = {
        each["data-statistics"]: each for each in player.get("/rounds").all("[data-statistics]")
    }
    assert {key: each.dd.text for key, each in sheets.items()} == {
        "standard-3": "2",
        "standard": "1",
    }
    to_par = [game.round.total - sum(game.pars) for game in games]
    assert (
        sheets["standard-3"]
        .select_one(".chart")["aria-label"]
        .endswith(f": {to_par[1]}, {to_par[2]}")
    )


def test_a_hole_at_exactly_par_is_par_or_better_and_one_at_0_is_cleared(player, app):
    code = RoundCode(Kind(holes=3), 8)
    play_holes(app, player.device, code, holes=2)
    tamper(app, scores="0 1", pars="0 0")
    player.play_holes(code, holes=1, style=lazy)
    (row,) = rows(app)
    assert (row.holes_at_par, row.holes_cleared) == (1, 1)
    figures = {f.dt.text: f.dd.text for f in player.get("/rounds").all("[data-statistics] dl div")}
    assert (figures["Holes at par or better"], figures["Holes cleared"]) == ("33%", "33%")
