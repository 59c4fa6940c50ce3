import re

import pytest
import time_machine
from babel.messages.pofile import read_po

from app.core.engine.code import RoundCode
from app.core.engine.kinds import Kind
from app.core.tour import CODES
from app.web.language import CATALOGUES
from scripts.translations import sentences
from tests.support.clubs import found
from tests.support.lines import CODE, START, greedy
from tests.support.player import Player
from tests.support.stored import play_holes

SENTENCES = [sentence for sentence in sentences() if sentence.id]


@pytest.fixture
def database():
    return {}


def speaking(app, languages):
    player = Player(app)
    player.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = languages
    return player


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def marks(text):
    return sorted(re.findall(r"%\(\w+\)s|%|<[^>]*>", text))


@pytest.mark.parametrize("language", CATALOGUES)
def test_a_catalogue_has_every_sentence_with_the_same_placeholders_and_markup(language):
    with CATALOGUES[language].open("rb") as file:
        catalogue = read_po(file)
    assert len(catalogue) == len(SENTENCES)
    for sentence in SENTENCES:
        found = catalogue.get(sentence.id, sentence.context)
        assert found, sentence.id
        assert not found.fuzzy, sentence.id
        assert len(forms(found.string)) == (catalogue.num_plurals if sentence.pluralizable else 1)
        for translation in forms(found.string):
            assert translation, sentence.id
            assert marks(translation) == marks(forms(sentence.id)[-1]), sentence.id


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("de-AT,en;q=0.5", "de"),
        ("sv,FR-ca;q=0.8", "fr"),
        ("es;q=0,ja;q=0.1", "ja"),
        ("*", "en"),
        ("é;;", "en"),
    ],
)
def test_the_browsers_language_decides(app, header, language):
    page = speaking(app, header).open()
    assert page.one("html")["lang"] == language
    assert "Accept-Language" in page.headers["Vary"]


def test_a_setting_overrides_it_and_a_link_carries_none(app):
    player = speaking(app, "de")
    player.open()
    page = player.submit("#language", language="es")
    assert (page.one("html")["lang"], page.link) == ("es", f"http://localhost/r/{CODE}")
    assert player.submit("#language", language="").one("html")["lang"] == "de"
    assert player.submit("#language", language="tlh").status == 400


def test_no_cache_lets_one_language_into_anothers_page(app):
    expected = {"de": "Karo-Dame", "en": "Queen of diamonds", "ja": "ダイヤのクイーン"}
    tables = {}
    for language in [*expected, *expected]:
        player = speaking(app, language)
        player.open()
        page = player.play("3")
        assert page.one("#f-QD")["aria-label"] == expected[language]
        assert page.one("#f-QD b").text == "Q"
        named = (".scorecard caption", ".counters", ".tools", "#stock", "[data-column='1']")
        tables[language] = [str(page.one(selector)) for selector in named]
    assert all(len(set(pieces)) == 3 for pieces in zip(*tables.values(), strict=True))


def test_plurals_numbers_and_dates_take_the_local_form(app):
    player = speaking(app, "de")
    assert "Die neun Löcher vom 2. März 2026" in player.open("/daily/2026-03-02").text
    player.open()
    assert "8 Karten übrig" in player.play(greedy(START)).text
    player.press(action="next")
    assert "Besser:" in player.get(f"/r/{CODE}/review/1?go=mistake").text
    with time_machine.travel("2026-03-11"):
        assert "2026年3月" in speaking(app, "ja").get("/rounds").text


def every_page(app, language):
    """What someone sees who takes a hint and a draw back, finishes, and then looks around."""
    play_holes(app, "rival")
    player = speaking(app, language)
    pages = [player.open(), player.press(card="9D"), player.press(action="hint")]
    pages += [player.press(action="draw"), player.press(action="undo")]
    pages += [player.play(greedy(START)), player.press(action="next")]
    player.play_holes(holes=8)
    player.play_holes(one := RoundCode(Kind(holes=1), 8))
    pages += [
        player.page,
        player.submit("[data-action=analyse]"),
        player.open(f"/r/{one}/review/1"),
    ]
    pages += [
        player.open(),
        player.rename("あ" * 30),
        player.submit("form[action$=transfer] button"),
    ]
    player.open("/clubs")
    pages += [player.page, player.submit("[data-action=found]", club="あ", name="い")]
    of_round = ("review/1?notes=1", "retry/1", "leaderboard")
    others = ("/help", "/rounds", "/join?code=1", "/me/delete", "/nowhere", "/r/1", "/daily/1")
    others += ("/today", "/tour", "/prizes", "/settings/looks", f"/r/{CODES[0]}", "/week", "/weeks")
    return [*pages, *map(player.get, (*(f"/r/{CODE}/{part}" for part in of_round), *others))]


@pytest.mark.parametrize("language", CATALOGUES)
def test_every_page_opens_in_every_language(app, language):
    pages = every_page(app, language)
    refused = [(page.response.request.path, page.status) for page in pages if page.status != 200]
    assert refused == [
        ("/me/name", 400),
        ("/join", 400),
        ("/nowhere", 404),
        ("/r/1", 404),
        ("/daily/1", 404),
    ]
    assert {root["lang"] for page in pages for root in page.all("html[lang]")} == {language}


@pytest.mark.parametrize(
    ("language", "taken"), [("es", "1 jugada deshecha, 1 pista"), ("ja", "戻す1回、ヒント1回")]
)
def test_the_leaderboard_lists_both_kinds_of_help(app, language, taken):
    player = speaking(app, language)
    player.open()
    for action in ("hint", "draw", "undo"):
        player.press(action=action)
    player.play_holes()
    assert taken in player.get(f"/r/{CODE}/leaderboard").one("tr.mine").text


@pytest.mark.parametrize(("language", "first_day"), [("de", "Mo"), ("en", "M"), ("ja", "日")])
def test_the_calendars_week_begins_on_the_local_day(app, language, first_day):
    assert speaking(app, language).get("/rounds").all(".calendar th")[0].text.startswith(first_day)


def test_no_english_is_left_on_a_japanese_page(app):
    for page in every_page(app, "ja"):
        for foreign in page.all("bdi, kbd, #language, [name=zone], .link, pre, input"):
            foreign.extract()
        spoken = [
            tag.get(name, "") for tag in page.all("*") for name in ("aria-label", "alt", "title")
        ]
        words = set(re.findall(r"[A-Za-z][a-z]{2,}", " ".join([page.text, *spoken])))
        assert words <= {"Golf", "Solitaire", "Cookie"}


def test_the_help_says_what_fits_by_the_cards_corners(app):
    king = speaking(app, "de").get("/help").all("table.plain tbody tr")[-1]
    assert [cell.text for cell in king.select("th, td")] == ["K", "Q", "Q oder A", "Nichts"]


@pytest.mark.parametrize(
    ("browser", "chosen", "first_day", "date", "time"),
    [
        ("en-US,en;q=0.9", "", "Su", "March 2, 2026", "8:00 PM"),
        ("en-GB", "", "Mo", "2 March 2026", "20:00"),
        ("en", "", "Mo", "2 March 2026", "20:00"),
        ("es-MX", "", "DO", "2 de marzo de 2026", "8:00 p.m."),
        ("es-ES", "", "LU", "2 de marzo de 2026", "20:00"),
        ("ja-JP", "", "日", "2026年3月2日", ") 20:00"),
        ("fr-CA", "", "di", "2 mars 2026", "20 h 00"),
        ("de,en-US;q=0.7", "", "Mo.", "2. März 2026", "20:00"),
        ("en-US", "de", "So.", "2. März 2026", "8:00 PM"),
        ("zh-Hant-TW", "", "Su", "2 March 2026", "8:00 pm"),
        ("en-ZZ, x-, *", "", "Mo", "2 March 2026", "20:00"),
    ],
)
def test_the_browsers_region_decides_weeks_dates_and_times(
    app, browser, chosen, first_day, date, time
):
    player = speaking(app, browser)
    player.post("/settings", theme="system", language=chosen)
    assert player.get("/rounds").all(".calendar th")[0].text == first_day
    assert date in player.open("/daily/2026-03-02").one(".scorecard").text
    assert date in player.press(action="draw").one(".scorecard").text
    found(player, opens="weekly", time="20:00", zone="Europe/Berlin")
    assert time in player.page.text


def test_a_japanese_club_page_and_invitation_have_no_western_full_stop(app):
    player = speaking(app, "ja")
    assert "\uff09。" in player.open().one("meta[name=description]")["content"]
    found(player)
    assert "\uff09。" in player.page.text
