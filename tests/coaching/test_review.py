import pytest
from sqlalchemy import event

from app.models.games import SavedGame
from tests.support.lines import CODE, START, best, greedy, lazy
from tests.support.player import HTMX
from tests.support.stored import rows

REVIEW = f"/r/{CODE}/review/1"


@pytest.mark.parametrize("address", [REVIEW, f"/r/{CODE}/retry/1"])
def test_a_review_stays_shut_until_next_hole_closes_the_hole(player, address):
    player.open()
    player.play(greedy(START))
    assert player.get(address).status == 403
    player.press(action="next")
    assert player.get(address).status == 200
    assert player.get(f"/r/{CODE}/review/2").status == 403


def test_a_review_steps_through_both_lines(player):
    player.play_holes(holes=1)
    assert player.get(f"{REVIEW}?step=1&go=forward").top == str(START.after(greedy(START)[:2]).top)
    assert player.get(f"{REVIEW}?step=0&go=back").top == str(START.top)
    assert player.get(f"{REVIEW}?step=99").stat("left") == 8
    assert player.get(f"{REVIEW}?step=99&line=best").stat("left") == 2
    assert "step=1" in player.get(f"{REVIEW}?go=play").headers["Refresh"]
    assert "Refresh" not in player.get(f"{REVIEW}?go=play&step={len(greedy(START)) - 1}").headers


def test_a_mistake_has_its_cost_its_reason_and_its_better_run(player):
    player.play_holes(holes=1)
    page = player.get(f"{REVIEW}?go=mistake&step=16")
    assert [each["data-mistake"] for each in page.all("[data-mistake]")] == ["1.1", "1.1", "0.9"]
    assert [len(way["data-cards"].split()) for way in page.all(".lesson .way")][1:] == [3]
    run = {card["data-better"]: card.parent["data-column"] for card in page.all("[data-better]")}
    assert run == {"1": "7", "2": "7", "3": "5"}
    assert page.one("[data-hinted]").parent["data-column"] == greedy(START)[27]
    assert "the best score was 2" in page.text


def test_the_cards_to_come_are_in_order_of_rank_in_a_review_and_by_choice_in_play(player, app):
    ranks = "".join(sorted((str(c)[0] for c in START.stock), key="A23456789TJQK".index))
    assert not player.open().all("[data-to-come]")
    player.post("/settings", theme="system", to_come="on")
    assert player.open().one("[data-to-come]")["data-to-come"] == ranks
    assert len(player.play("d").one("[data-to-come]")["data-to-come"]) == 15
    assert not rows(app)[0].aided
    player.play_holes(holes=1)
    assert player.get(f"{REVIEW}?step=0").one("[data-to-come]")["data-to-come"] == ranks


def test_the_table_opens_without_the_notes_which_follow_with_or_without_javascript(
    player, new_jobs
):
    player.play_holes(holes=1)
    page = player.get(REVIEW)
    assert (page.stat("left"), page.all("#caddie")) == (35, [])
    assert player.get(page.one("[hx-trigger^=load]")["hx-get"], headers=HTMX).all("#caddie")
    assert player.get(page.one("noscript meta")["content"].partition("url=")[2]).all("#caddie")


def test_the_best_line_is_a_link_away_and_leads_back(player):
    player.play_holes(holes=1)
    other = player.get(player.get(f"{REVIEW}?step=7").one("#best")["href"])
    assert other.one(".whose span").text.split() == ["Best", "play", "2"]
    back = player.get(other.one("a:-soup-contains('as it was played')")["href"])
    assert back.one(".whose span").text.split() == ["Your", "score", "8"]


def test_next_lesson_goes_through_all_of_a_hole_from_its_worst_and_then_to_the_next(player):
    player.play_holes(holes=2)
    page, steps = player.get(f"{REVIEW}?notes=1"), []
    for number in range(1, 5):
        assert f"Lesson {number} of 4" in page.one(".lesson").text
        steps.append(page.table_form[1]["step"])
        page = player.get(page.one("#mistake").get("href", f"{REVIEW}?go=mistake&step={steps[-1]}"))
    assert sorted(map(int, steps)) == [8, 10, 16, 27]
    assert "Review of hole 2" in page.text


def test_drills_are_offered_only_once_the_rounds_mistakes_are_among_them(player, friend):
    player.play_holes(holes=1)
    assert "Try five drills" not in player.get(REVIEW).text
    friend.play_holes()
    assert "Try five drills" in friend.get(REVIEW).text


@pytest.mark.parametrize("htmx", [True, False])
def test_hole_complete_offers_its_review_and_closes_it(player, app, htmx):
    player.open()
    button = player.play(greedy(START)).one("[data-action=review]")
    assert "Review of hole 1" in player.press(htmx, action=button["value"]).text
    assert rows(app)[0].scores == "8"


def test_a_practice_rounds_review_stays_in_the_practice(player, friend):
    friend.play_holes()
    player.play_holes(style=lazy)
    player.submit("[data-action=again]")
    player.play_holes(holes=2, style=best, attempt=2)
    page = player.get(player.page.one(".remark a")["href"])
    assert len(page.all("nav.chips a")) == 2
    rivals = player.get(page.all(".sheet > .rows a")[-1]["href"])
    for each in (page, rivals, player.get(rivals.all(".sheet > .rows a")[0]["href"])):
        assert each.one("#return")["href"] == f"/r/{CODE}?attempt=2"
    assert "Your score −4" in each.text


def test_others_can_be_watched_on_the_holes_you_have_closed(player, friend, app):
    friend.play_holes(style=best)
    friend.rename("Ada")
    theirs = rows(app)[0].id
    assert player.get(f"{REVIEW}?of={theirs}").status == 403
    player.play_holes(holes=1)
    link = next(a for a in player.get(REVIEW).all(".rows a") if "Ada" in a.text)["href"]
    assert player.get(f"{link}&step=99").stat("left") == 2
    assert player.get(link).one(".rows a:-soup-contains('You') .figure").text == "8"
    assert player.get(f"/r/{CODE}/review/2?of={theirs}").status == 403
    assert "Ada\u2069 scored 2." in player.get(f"/r/{CODE}/retry/1?of={theirs}").text


def test_a_rival_who_is_still_playing_can_be_watched_on_their_closed_holes_alone(player, friend):
    friend.play_holes(holes=1)
    friend.play("d")
    player.play_holes(holes=2, style=best)
    (link,) = player.get(f"/r/{CODE}/leaderboard").all("[data-thru='1'] a")
    assert player.get(f"{link['href']}&step=99").stat("left") == 8
    refused = player.get(link["href"].replace("review/1", "review/2"))
    assert (refused.status, "has not finished hole 2" in refused.text) == (404, True)


def test_a_review_step_reads_one_game_however_many_attempts_there_are(player):
    player.play_holes()
    for attempt in range(2, 6):
        player.submit("[data-action=again]")
        player.play_holes(attempt=attempt)
    read = []
    event.listen(SavedGame, "load", note := lambda saved, _: read.append(saved.id))
    assert player.get(REVIEW, headers=HTMX).status == 200
    event.remove(SavedGame, "load", note)
    assert len(read) == 1


def test_a_review_opens_on_the_worst_mistake_even_if_it_opened_before_the_analysis(
    player, new_jobs
):
    player.play_holes(holes=1)
    early = player.get(player.page.one("[data-hole='1'] a")["href"])
    assert early.table_form[1]["step"] == ""
    page = player.get(early.one("#refresh")["hx-get"] + "&notes=1")
    worst = max(page.all("[data-mistake]"), key=lambda each: float(each["data-mistake"]))
    assert f"step={page.table_form[1]['step']}&" in worst.a["href"]
    assert page.all("[data-demonstration]")
    assert player.get(f"{REVIEW}?step=0").stat("left") == 35
