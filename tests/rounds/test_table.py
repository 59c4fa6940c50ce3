import pytest

from app.table import grades
from tests.support.lines import START, greedy
from tests.support.stored import play_holes


def test_the_markup_has_the_par_of_the_hole_in_play_and_of_no_later_one(player):
    assert [cell.get("data-par") for cell in player.open().all("[data-hole]")] == ["3", *[None] * 8]
    player.play_holes(holes=1)
    assert [cell["data-par"] for cell in player.page.all("[data-par]")] == ["3", "-1"]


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
    ("score", "par", "square"),
    [(7, 7, "🟩"), (8, 7, "🟨"), (9, 7, "🟨"), (12, 7, "🟧"), (13, 7, "🟥"), (0, -6, "⛳")],
)
def test_a_square_goes_by_par_and_a_clear_is_always_a_flag(score, par, square):
    assert grades.square(score, par) == square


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
