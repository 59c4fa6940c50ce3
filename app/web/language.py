"""The visitor's language, and the catalogues in translations/."""

import re
from contextlib import suppress
from functools import cache, lru_cache
from io import BytesIO

from babel.core import Locale, UnknownLocaleError, get_global
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.support import NullTranslations, Translations
from flask import Flask, g, request
from flask_babel import Babel, Domain
from werkzeug.http import parse_accept_header

from app.config import RESOURCES
from app.web import visitor

CATALOGUES = {file.stem: file for file in sorted((RESOURCES / "translations").glob("*.po"))}
LANGUAGES = ("en", *CATALOGUES)


class Catalogues(Domain):
    """Reads the .po files themselves, so that nothing has to be compiled before the game runs."""

    def get_translations(self) -> NullTranslations:
        return _translations(language())


def init_app(app: Flask) -> None:
    babel = Babel(app, locale_selector=current_locale)
    babel.domain_instance = Catalogues()  # type: ignore[no-untyped-call]
    app.jinja_env.policies["ext.i18n.trimmed"] = True


def language() -> str:
    """The language chosen in Settings, or else the browser's. A link never names one."""
    found: str | None = g.get("language")
    if found is None:
        chosen, header = visitor.preferences().language, request.headers.get("Accept-Language")
        found = g.language = chosen if chosen in LANGUAGES else _wanted(header)
    return found


def current_locale() -> Locale:
    """The language, as it is written in the browser's region if it is written there."""
    return _regional(language(), _region(request.headers.get("Accept-Language"))) or locale(
        language()
    )


def region_locale() -> Locale:
    """Whatever the language, this decides the week's first day and the 12- or 24-hour clock."""
    region = _region(request.headers.get("Accept-Language"))
    return _regional(language(), region) or _regional("und", region) or current_locale()


@cache
def locale(language: str) -> Locale:
    """The language in its likeliest region, except that plain English is British."""
    likeliest = get_global("likely_subtags").get(language, language)
    return Locale.parse("en_GB" if language == "en" else likeliest)


@lru_cache(maxsize=512)
def _regional(language: str, region: str) -> Locale | None:
    name = f"{language}_{region}"
    if language == "und":  # CLDR's name for whichever language is likeliest there
        name = (
            get_global("likely_subtags").get(name, f"en_{region}").partition("_")[0] + f"_{region}"
        )
    with suppress(UnknownLocaleError, ValueError):
        found = Locale.parse(name)
        return found if found.territory == region else None
    return None


@lru_cache(maxsize=256)
def _region(header: str | None) -> str:
    """The region of the browser's first language, if any. Later ones are often just "en-US"."""
    first = parse_accept_header(header).best or ""
    found = re.search(r"[-_]([a-z]{2}|\d{3})(?![a-z\d])", first.lower(), re.ASCII)
    return found[1].upper() if found else ""


@lru_cache(maxsize=256)
def _wanted(header: str | None) -> str:
    # Werkzeug's `best_match` would take English at any weight before German for "de-AT".
    for tag, weight in parse_accept_header(header):
        for language in LANGUAGES:
            if weight and language.partition("_")[0] == tag.lower().partition("-")[0]:
                return language
    return "en"


@cache
def _translations(language: str) -> NullTranslations:
    if language not in CATALOGUES:
        return Translations()
    compiled = BytesIO()
    with CATALOGUES[language].open("rb") as file:
        write_mo(compiled, read_po(file))
    return Translations(BytesIO(compiled.getvalue()))


# This reads each language's data, which the workers then share because they are forked later.
NAMES = {each: str(locale(each).language_name).capitalize() for each in LANGUAGES}
