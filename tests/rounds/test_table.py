import pytest

from app.core.engine.round import tee
from app.table import grades
from tests.support.lines import OTHER_CODE, START, greedy, lazy
from tests.support.stored import play_holes


def test_the_hole_in_play_shows_its_par_and_later_holes_do_not(player):
    assert [cell.get("data-par") for cell in player.open().all("[data-hole]")] == ["3", *[None] * 8]
    assert player.page.one(".remark").text == "A steady player leaves 3 cards here. That is par."
    player.play_holes(holes=1)
    assert [cell["data-par"] for cell in player.page.all("[data-par]")] == ["3", "-1"]
    assert "A steady player clears this with 1 card to spare. That is par." in player.page.text


def test_a_result_says_one_thing_and_explains_par_the_first_time(player):
    player.open()
    result = player.play(greedy(START)).one("#result")
    assert result.h2.text.endswith("Nobody could clear this one")
    assert result.p.text.startswith("8 cards left. 5 over par. Par is what a steady player scores")
    assert [button.text for button in result.select(".button")] == ["Review", "Next hole"]
    player.press(action="next")
    player.open(f"/r/{OTHER_CODE}")
    assert "steady player" not in player.play(lazy(tee(OTHER_CODE, 1))).text


@pytest.mark.parametrize("htmx", [True, False])
@pytest.mark.parametrize("is_from_the_same_page", [True, False])
@pytest.mark.parametrize(("before", "action"), [("d" * 15, "draw"), (greedy(START), "next")])
def test_one_tap_too_many_is_not_scolded(player, before, action, is_from_the_same_page, htmx):
    player.open()
    page = player.play(before)
    after = player.press(htmx, action=action)
    player.page = page if is_from_the_same_page else after
    reply = player.press(htmx, action=action)
    assert reply.cards == after.cards
    assert not reply.all(".spoken, [data-refused], #result .error")


def test_redo_shows_only_when_there_is_something_to_redo(player):
    player.open()
    assert player.play("3").one("#redo").has_attr("hidden")
    assert not player.press(action="undo").one("#redo").has_attr("hidden")


@pytest.mark.parametrize(
    ("score", "par", "mark", "square"),
    [
        (4, 7, "great", "🟩"),
        (6, 7, "good", "🟩"),
        (7, 7, "good", "🟩"),
        (9, 7, "", "🟨"),
        (12, 7, "", "🟧"),
        (13, 7, "", "🟥"),
        (0, -6, "great", "⛳"),
    ],
)
def test_a_hole_is_marked_against_par_and_a_clear_is_always_good(score, par, mark, square):
    assert (grades.mark(score, par), grades.square(score, par)) == (mark, square)


def test_cards_are_kept_from_whatever_recolours_or_translates_a_page(player):
    page = player.open()
    assert page.all("meta[name=darkreader-lock]")
    assert all(card.find_parent(translate="no") for card in page.all("[data-card]"))


@pytest.mark.parametrize("answer", ["a name", "no", "a move"])
def test_a_name_is_asked_for_once_between_holes_of_a_shared_round(player, app, answer):
    player.play_holes(holes=1)
    assert not player.page.all("#asking form")
    play_holes(app, "company", holes=1)
    form = player.open().one("#asking form")
    if answer == "a name":
        player.submit("#asking #name", name="Ada")
    elif answer == "no":
        fields = {field["name"]: field.get("value", "") for field in form.select("input")}
        page = player.send("POST", form.select_one("[formaction]")["formaction"], data=fields)
        assert not page.all("#asking form")
    else:
        player.play("d")
    player.play_holes(holes=1)
    assert not player.page.all("#asking form")
