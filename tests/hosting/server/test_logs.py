import signal

import pytest

from tests.support.player import RemotePlayer

pytestmark = pytest.mark.slow


def test_the_log_holds_no_cookie_and_no_transfer_token(server, player):
    player.open("/rounds")
    link = player.submit("form[action$=transfer] button").one("#transfer-link")["href"]
    friend = RemotePlayer(server.url)
    friend.open(link)
    friend.submit("main form button")
    friend.get("/join", params={"code": link})
    for someone in (player, friend):
        someone.session.close()
    server.stop(signal.SIGTERM)
    log = server.log.read_text()
    assert "POST /transfer/[hidden]" in log
    for secret in (link.rpartition("/")[2], *player.session.cookies.values()):
        assert secret not in log


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_no_address_puts_a_token_or_a_control_character_in_the_log(server, player):
    token = "0123456789abcdef" * 2
    split = f"{token[:16]}%20{token[16:]}"
    for path in (f"/c/%20{token}", f"/C/{split}", f"/club/{token}", "/x%0Aforged%1b[2J"):
        player.get(path)
    server.stop(signal.SIGTERM)
    log = server.log.read_text()
    assert (token[:16] in log, "\x1b" in log, "GET /x%0Aforged%1B[2J" in log) == (
        False,
        False,
        True,
    )
