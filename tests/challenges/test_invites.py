"""A link brings its sender, and nothing else of theirs."""

from datetime import timedelta

import pytest

from app.core.engine.code import RoundCode
from app.core.engine.kinds import Deals, Kind
from app.core.solver.courses import lay_out
from app.core.tour import CODES
from app.web.invites import sign
from tests.support import stored, tables
from tests.support.clubs import rivals
from tests.support.lines import best, daily, greedy, lazy
from tests.support.player import Player
from tests.support.stored import rows
from tests.support.transfers import accept, transfer_link

SHORT = RoundCode(Kind(holes=3), 8)


def invite(sender, code=SHORT, name="Ada", **how):
    sender.rename(name)
    sender.play_holes(code, **how)
    return sender.page.invite


def answer(player, link, style):
    """The first move goes through its route, since that is what stores the challenge."""
    code = player.open(link).code
    player.play(style(lay_out(code).tee(1))[0])
    return player.play_holes(code, style=style)


def duels(page):
    return [
        (each["data-duel"], [f.text for f in each.select(".figure")])
        for each in page.all("[data-duel]")
    ]


def shown(game):
    return str(game.round.total).replace("-", "−")


def on_today(player):
    return [each.b.text for each in player.get("/today").all("[data-answered]")]


@pytest.mark.parametrize(
    "code", [daily(11), CODES[0], SHORT, RoundCode(Kind(deals=Deals.GENTLE, holes=1), 3)], ids=str
)
def test_both_ends_of_a_link_meet(player, friend, clock, code):
    link = invite(player, code, style=lazy)
    ada = str(rows(player.app)[0].total)
    friend.rename("Bo")
    page = friend.open(link)
    assert f"Ada challenges you. Score to beat: {ada}." in page.one(".remark").text
    assert rivals(page) == [("Ada", code.holes)]
    bo = shown(answer(friend, link, best))
    assert duels(friend.page) == [("won", [bo, ada])]
    assert f"Me {bo} · Ada {ada}\nI win!\n" in friend.page.one("[data-answer]").text
    assert duels(player.open(f"/r/{code}")) == [("lost", [ada, bo])]
    assert (on_today(player), on_today(friend)) == (["Bo beat you."], [])


def test_they_meet_below_twenty_better_scores(app, player, friend, clock):
    for number in range(21):
        stored.play_holes(app, f"{number:032x}", daily(11), style=best)
    answer(friend, invite(player, daily(11), style=lazy), lazy)
    assert "place 22 of 23" in friend.page.text
    assert "You tied with Ada." in friend.page.text


def test_help_ranks_after_as_on_the_leaderboard_and_says_so(player, friend):
    link = invite(player, style=best)
    stored.tamper(player.app, aided=True)
    answer(friend, link, lazy)
    assert duels(friend.page)[0][0] == "won"
    assert "“With help” ranks after the others." in friend.page.text


def test_a_link_from_the_table_is_answered_before_its_sender_has_played(player, friend):
    player.rename("Ada")
    link = player.open(f"/r/{SHORT}").invite
    assert "Ada challenges you to the same cards" in friend.open(link).text
    assert "on hole" not in friend.page.one("#rivals").text
    answer(friend, link, best)
    assert "Ada has not begun yet." in friend.page.text
    assert "has finished. Your turn!" in on_today(player)[0]
    poll = friend.page.one("#board")["hx-get"].split("seen=")[0]
    player.play_holes(SHORT, style=lazy)
    assert duels(friend.get(poll + "holes=0"))[0][0] == "won"
    assert on_today(friend) == ["You beat Ada!"]


def test_opening_stores_nothing_and_a_finished_player_accepts_with_a_post(app, player, friend):
    link = invite(player)
    friend.play_holes(SHORT)
    before = stored.everything(app)
    assert duels(friend.open(link))[0][0] == "tied"
    assert stored.everything(app) == before
    for _ in range(2):
        friend.submit("[data-accept] button")
    assert len(rows(app, tables.challenges)) == 2
    assert not friend.open(link).all("[data-accept]")
    assert duels(player.open(f"/r/{SHORT}"))[0][0] == "tied"


def test_someone_in_the_middle_of_the_round_is_told_too(player, friend):
    link = invite(player)
    friend.open(f"/r/{SHORT}")
    friend.play("d")
    assert "Ada challenges you" in friend.open(link).one("#notice").text


@pytest.mark.parametrize("fault", ["cut", "forged", "another round", "elsewhere", "deleted", "own"])
def test_a_link_without_a_sender_still_deals_the_round(player, friend, fault):
    link = invite(player)
    if fault == "deleted":
        player.post("/me/delete")
    link = {
        "cut": link[:-3],
        "elsewhere": link[:-20] + sign(SHORT, "f" * 32),
        "forged": link[:-12] + "0" * 12,
        "another round": link.replace(str(SHORT), str(SHORT.rematch)),
    }.get(fault, link)
    page = (player if fault == "own" else friend).open(link)
    assert (page.status, page.code.holes) == (200, 3)
    assert "challenges you" not in page.html
    assert not duels(page)


@pytest.mark.parametrize("stuck_on", [".", ")", "%20Have", "see", "&fbclid=1"])
def test_what_a_chat_sticks_on_to_it_makes_no_difference(player, friend, stuck_on):
    assert "Ada challenges you" in friend.open(invite(player) + stuck_on).text


def test_a_pasted_message_keeps_its_sender(player, friend):
    invite(player)
    pasted = player.page.one("#result-text").text
    assert "Ada challenges you" in friend.get("/join", query_string={"code": pasted}).text


def test_a_preview_names_the_challenge_and_no_card(player, friend):
    link = invite(player, style=lazy)
    tags = {each["property"]: each["content"] for each in friend.get(link).all("meta[property]")}
    assert tags["og:title"] == "Golf Solitaire · Ada challenges you: Classic round, 3 holes"
    assert tags["og:description"].endswith(f"Score to beat: {rows(player.app)[0].total}.")
    assert tags["og:url"] == link


def test_a_link_gives_neither_its_senders_key_nor_their_club(app, player, link):
    sent = invite(player, name="Lady L")
    assert player.device not in sent
    answer(stranger := Player(app), sent, lazy)
    for page in (stranger.page, stranger.get("/today")):
        assert not any(secret in page.html for secret in (link, "Nineteenth", "Ada"))


def test_a_name_is_text_wherever_it_is_shown(player, friend):
    link = invite(player, name='<i id="x">&')
    pages = [friend.open(link)]
    answer(friend, link, lazy)
    assert not any(page.all("#x") for page in (*pages, friend.page))
    assert 'You win, <i id="x">&!' in friend.page.one("[data-answer]").text


def test_sharing_asks_once_for_a_name(player):
    assert "Anyone who opens the link" in player.open().one("#share form:has(#own-name)").text
    player.post("/me/name/decline")
    assert not player.open().all("#own-name")
    player.rename("Ada")
    assert "sees your name, Ada," in player.open().one("#share").text


def test_a_club_is_offered_once_after_three_rounds_together(player, friend):
    offers = []
    for seed in range(4):
        answer(friend, invite(player, RoundCode(Kind(holes=1), seed)), lazy)
        offers.append(len(friend.page.all("[data-offer=club]")))
    assert offers == [0, 0, 1, 0]


def test_club_mates_are_offered_no_club(player, friend, link):
    for seed in range(3):
        answer(friend, invite(player, RoundCode(Kind(holes=1), seed)), lazy)
    assert not friend.page.all("[data-offer=club]")


def test_today_has_a_row_for_a_round_for_two_weeks(app, player, friend, clock):
    link = invite(player, style=best)
    for someone in (friend, Player(app)):
        answer(someone, link, lazy)
    assert "1 more answer" in player.get("/today").one("[data-answered]").text
    clock.shift(timedelta(days=15))
    assert on_today(player) == []


def test_a_score_that_the_host_took_off_is_in_no_duel(player, friend):
    answer(friend, invite(player), lazy)
    stored.tamper(player.app, tables.games.c.id == rows(player.app)[0].id, total=None)
    assert not duels(friend.open(f"/r/{SHORT}"))


def test_joined_devices_meet_nobody_twice_and_not_themselves(app, player, friend):
    link, phone = invite(player), Player(app)
    answer(friend, link, lazy)
    phone.open(friend.page.invite)
    answer(phone, link, greedy)
    assert len(rows(app, tables.challenges)) == 6
    accept(phone, transfer_link(friend))
    assert len(rows(app, tables.challenges)) == 2
    assert len(duels(player.open(f"/r/{SHORT}"))) == 1


def test_an_opponent_without_a_name_is_asked_for_it_beside_the_two_scores(player, friend):
    answer(friend, invite(player), best)
    (form,) = friend.page.all("#naming form")
    assert form.find_parent("section").select("[data-duel]")


def test_a_sender_who_has_begun_is_told_to_finish(player, friend):
    answer(friend, invite(player, holes=1), best)
    assert "Finish yours to see who won." in on_today(player)[0]
