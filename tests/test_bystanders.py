"""Whatever changes rows does so beside another player and another club, who come out untouched."""

from functools import partial

import pytest
from flask import request, request_finished, request_started

from app.core.engine.code import RoundCode
from app.core.engine.kinds import Kind
from app.core.engine.rules import Rules
from tests.support import tables
from tests.support.clubs import ask, claim, current, found, join, play_week, press
from tests.support.lines import CODE, OTHER_CODE, best, daily
from tests.support.player import HTMX, Player
from tests.support.stored import everything, play_holes, rows, tamper
from tests.support.transfers import accept, transfer_link

# These change the cookie at most.
WRITE_NO_ROWS = {"preferences.save", "profile.decline", "retry.show", "presses.dismiss_guide"}


@pytest.fixture
def their_club(app, once):
    return once(lambda: set_up_nia(app))


def set_up_nia(app):
    """Nia has a bit of everything: a club, a link, and games finished, begun and never played."""
    nia = Player(app)
    link = found(nia, club="Next door", name="Nia")
    join(Player(app), link, "Oz")
    nia.play_holes(current(nia, link))
    press(nia, link, "open-round")
    claim(Player(app), link, "Oz")
    press(nia, link, "refuse-claim")
    nia.play_holes(style=best)
    nia.play_holes(OTHER_CODE, holes=1)
    nia.new_round()
    drill(nia)
    transfer_link(nia)
    return link


def move(player):
    player.open()
    player.play("3d")


def new_round(player):
    player.open()
    player.new_round()
    player.new_round()


def practise(player):
    player.play_holes()
    player.submit("[data-action=again]")


def analyse(player):
    player.play_holes()
    fields = {"csrf_token": player.page.all("[name=csrf_token]")[0]["value"]}
    player.send("POST", f"/r/{CODE}/analysis", data=fields, headers=HTMX)


def catch_up(player):
    player.play_holes(RoundCode(Kind(holes=3), 8))
    player.post("/rounds/analysis")


def drill(player):
    player.open("/drills")
    player.play("d")


def in_a_club(change):
    """Found a club in which Bo, member 2, has played a week and has a claim waiting."""

    def act(player):
        link, bo = found(player, holes="1"), Player(player.app)
        join(bo, link, "Bo")
        play_week(player, link, (bo, best))
        claim(Player(player.app), link, "Bo")
        assert change(player, link).status == 200

    return act


def put_back(player, link):
    ask(player, link, "remove", number=2)
    return press(player, link, "put-back")


def dismiss_notice(player):
    link = found(ada := Player(player.app), name="Cy")
    join(player, link, "Ada")
    ask(ada, link, "remove", number=2)
    player.open("/today")
    player.submit("[data-notice] button")


def accept_challenge(player):
    (sender := Player(player.app)).play_holes()
    player.play_holes()
    player.open(sender.page.invite)
    player.submit("[data-accept] button")


def claim_from_daily(player):
    player.open(found(Player(player.app), name="Cy"))
    player.play_holes(daily(11))
    player.submit("#family [data-action=claim]", number=1)


def transfer(player):
    laptop = Player(player.app)
    for device in (player, laptop):
        device.play_holes(holes=1)
    accept(player, transfer_link(laptop))


def sign_out(player):
    transfer(player)
    player.open("/transfer")
    player.submit("[data-action=sign-out]")


def join_sets(player):
    other = Player(player.app)
    other.play_holes(holes=1)
    with player.client.session_transaction() as session:
        session["other_devices"] = [other.device]
    player.open("/rounds")
    player.submit("[data-action=join-sets]")


def delete(player):
    found(player)
    player.open("/me/delete")
    player.submit(".danger")


# By endpoint. The first kind must also leave the player's own other round and other club alone.
ABOUT_ONE_THING = {
    "presses.act": move,
    "starting.new": new_round,
    "starting.again": practise,
    "analysis.run": analyse,
    "transfer.offer": transfer_link,
    "clubs.found": found,
    "clubs.join": lambda player: join(player, found(Player(player.app), name="Cy"), "Ada"),
    "claims.make": in_a_club(lambda player, link: player.open(link)),
    "claims.make_from_daily": claim_from_daily,
    "challenges.accept_opened": accept_challenge,
    "claims.confirm": in_a_club(partial(press, action="confirm-claim")),
    "claims.drop": in_a_club(partial(press, action="refuse-claim")),
    "clubs.dismiss_notice": dismiss_notice,
    "clubs.rename": in_a_club(partial(press, action="rename", name="Eve")),
    "clubs.leave": in_a_club(partial(press, action="leave")),
    "managing.open_round": in_a_club(partial(press, action="new-season")),
    "managing.change": in_a_club(partial(press, action="change", club="Renamed", aided="on")),
    "managing.renew_link": in_a_club(partial(press, action="renew")),
    "managing.remove_member": in_a_club(partial(ask, question="remove", number=2)),
    "managing.put_back": in_a_club(put_back),
    "managing.hand_over": in_a_club(partial(ask, question="organiser", number=2)),
    "managing.merge": in_a_club(partial(ask, question="merge", number=2, into=1)),
    "managing.close": in_a_club(partial(press, action="close")),
}
ABOUT_THE_PLAYER = {
    "analysis.catch_up": catch_up,
    "profile.rename": lambda player: player.rename("Eve"),
    "drills.show": drill,
    "profile.delete": delete,
    "transfer.accept": transfer,
    "transfer.sign_out": sign_out,
    "transfer.join_sets": join_sets,
}
CHANGES = ABOUT_ONE_THING | ABOUT_THE_PLAYER


def test_every_route_that_changes_rows_is_listed_here(app):
    posts = {rule.endpoint for rule in app.url_map.iter_rules() if "POST" in rule.methods}
    assert posts - WRITE_NO_ROWS == set(CHANGES)


@pytest.mark.parametrize("endpoint", CHANGES)
def test_a_route_changes_only_what_it_is_about(app, player, their_club, endpoint):
    if endpoint.startswith("analysis."):  # these set the whole queue going, so it is emptied first
        app.extensions["analyst"].wake()
    theirs, around = everything(app), []

    def look(_app, **_):
        if request.endpoint == endpoint and request.method == "POST":
            around.append(everything(app))

    join(player, their_club, "Ada")
    player.play_holes(OTHER_CODE, holes=1)
    before = {row for row in everything(app) if row[0] != "prizes"}  # which any play may raise
    with request_started.connected_to(look, app), request_finished.connected_to(look, app):
        CHANGES[endpoint](player)
    # The route's own request must change something, and not just the steps that lead up to it.
    assert around[-2] != around[-1]
    assert everything(app) >= (before | theirs if endpoint in ABOUT_ONE_THING else theirs)


@pytest.mark.usefixtures("their_club")
@pytest.mark.parametrize(
    "command", [["prune"], ["remove-name", "Ada"], ["remove-score", "--round", CODE, "--row", 2]]
)
def test_a_command_changes_only_what_it_is_about(app, player, run, command):
    theirs = everything(app)
    player.play_holes()
    player.rename("Ada")
    play_holes(app, "long gone", RoundCode(Kind(Rules.STRICT), 1), holes=1)
    tamper(app, tables.games.c.id == rows(app)[-1].id, played_at=0)
    before = everything(app)
    assert run(*command).exit_code == 0
    assert len(before - everything(app)) == 1
    assert everything(app) >= theirs
