"""A browser stays the same player, whatever the host changes and whichever cookies it holds."""

import pytest

from tests.support.lines import CODE, OTHER_CODE
from tests.support.player import Player
from tests.support.transfers import every_listed

HTTPS = "https://localhost"
BOTH = {f"/r/{CODE}", f"/r/{OTHER_CODE}"}


def moved(player, app):
    """The same browser, with all its cookies, once the server has been started again."""
    player.app = player.client.application = app
    return player


def play(player, code, origin=""):
    player.open(f"{origin}/r/{code}")
    action, fields = player.page.table_form
    assert player.send("POST", origin + action, data=fields | {"action": "draw"}).status == 200


@pytest.mark.parametrize("key", [{}, {"GOLF_SECRET_KEY": "k" * 32}], ids=["generated", "given"])
@pytest.mark.parametrize("meanwhile", ["looked", "played", "deleted", "left a tab open"])
def test_after_a_lost_disk_and_a_restore_a_player_finds_their_games(
    make_app, run, tmp_path, key, meanwhile
):
    player = Player(make_app(**key))
    player.play_holes(holes=2)
    backup = run("backup", "-", **key).stdout_bytes
    empty = {"GOLF_DATA_DIR": str(tmp_path / "new disk"), "DATABASE_URL": ""} | key
    moved(player, make_app(**empty)).open(f"/r/{OTHER_CODE}")
    if meanwhile in ("played", "deleted"):
        player.play("d")
    if meanwhile == "deleted":
        player.post("/me/delete")
    assert run("restore", "--force", "-", input=backup, **empty).exit_code == 0
    moved(player, make_app(**empty))
    if meanwhile == "left a tab open":
        player.press(action="draw")
    assert player.open().stat("hole") == 3
    assert player.play("d").stat("stock") == 15


def test_a_restore_can_be_taken_back_with_what_it_replaced(player, make_app, run, tmp_path):
    play(player, CODE)
    backup = run("backup", "-").stdout_bytes
    empty = {"GOLF_DATA_DIR": str(tmp_path / "new disk"), "DATABASE_URL": ""}
    play(moved(player, make_app(**empty)), OTHER_CODE)
    run("restore", "--force", "-", input=backup, **empty)
    assert every_listed(moved(player, make_app(**empty))) == {f"/r/{CODE}"}
    run("restore", "--force", *(tmp_path / "new disk").glob("golf-replaced-*.zip"), **empty)
    assert every_listed(moved(player, make_app(**empty))) == {f"/r/{OTHER_CODE}"}


def test_what_was_played_under_a_wrong_key_can_be_put_with_the_rest(make_app):
    player = Player(make_app(GOLF_SECRET_KEY="k" * 32))
    play(player, CODE)
    play(moved(player, make_app()), OTHER_CODE)
    moved(player, make_app(GOLF_SECRET_KEY="k" * 32)).open("/rounds")
    assert every_listed(player) == {f"/r/{CODE}"}
    assert not player.submit("[data-action=join-sets]").all("[data-action=join-sets]")
    assert every_listed(player) == BOTH


@pytest.mark.parametrize("plays_there", [False, True])
def test_a_frame_that_is_opened_first_overwrites_nothing(player, make_app, plays_there):
    play(player, CODE, HTTPS)
    frame = Player(app := make_app(GOLF_FRAME_ANCESTORS="https://home.example"))
    if plays_there:
        play(frame, OTHER_CODE, HTTPS)
    name, value = frame.get(f"{HTTPS}/").headers["Set-Cookie"].partition(";")[0].split("=")
    moved(player, app).client.set_cookie(name, value)
    assert player.open(f"{HTTPS}/r/{CODE}").stat("stock") == 15
    assert bool(player.get(f"{HTTPS}/rounds").all("[data-action=join-sets]")) == plays_there
    frame.client.set_cookie(name, player.client.get_cookie(name).value)
    assert frame.open(f"{HTTPS}/r/{CODE}").stat("stock") == 15


@pytest.mark.parametrize("path", ["", "/golf"])
def test_a_cookie_that_can_no_longer_be_overwritten_shadows_no_newer_one(make_app, path):
    player = Player(make_app(GOLF_PUBLIC_URL=HTTPS + path))
    assert player.get(f"{HTTPS}{path}/").headers["Set-Cookie"].startswith("__Secure-")
    # The proxy's headers are now ignored, so the same browser seems to come over plain HTTP.
    moved(player, make_app(GOLF_PASSWORD="a few words", GOLF_PUBLIC_URL=f"https://proxy{path}"))
    player.open(f"{path}/help")
    assert player.submit("[data-action=enter]", password="a few words").status == 200
    page = player.get(f"{path}/daily/zone?name=Asia/Tokyo&back={path}/today")
    assert page.one("#zone")["data-zone"] == "Asia/Tokyo"


def test_a_plain_cookie_does_not_displace_the_player_of_a_secure_one(player, friend):
    play(player, CODE, HTTPS)
    for code in (CODE, OTHER_CODE):
        friend.play_holes(code, holes=1)
    player.client.set_cookie(friend.cookie.key, friend.cookie.value)
    assert player.open(f"{HTTPS}/r/{CODE}").stat("hole") == 1


def test_a_start_with_the_wrong_key_does_not_cost_anyone_their_cookie(make_app):
    player = Player(make_app(GOLF_SECRET_KEY="right" * 8))
    player.open()
    player.play("3")
    meanwhile = player.twin(make_app(GOLF_SECRET_KEY="wrong" * 8))
    assert meanwhile.open().stat("left") == 35
    assert meanwhile.cookie.key != player.cookie.key


@pytest.mark.parametrize(
    ("released", "deals"),
    [
        ({"winnable": True}, "winnable"),
        ({"winnable": False, "gentle": True}, "gentle"),
        ({"winnable": False, "gentle": False}, "any"),
    ],
)
def test_the_deals_that_a_released_cookie_chose_stay_chosen_until_others_are(
    player, released, deals
):
    player.open()
    with player.client.session_transaction() as session:
        session["preferences"] = released
    assert player.open().one("[name=deals][checked]")["value"] == deals
    assert player.new_round(deals="any").one("[name=deals][checked]")["value"] == "any"
