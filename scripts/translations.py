"""`python -m scripts.translations [LANGUAGE]` brings the catalogues up to date, or begins one."""

import click
from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po, write_po

from app.config import RESOURCES

SOURCES = {"app": ("**.py", "python"), "templates": ("**.html", "jinja2")}
# These exceptions are given a sentence for the player, which the site translates.
KEYWORDS = DEFAULT_KEYWORDS | dict.fromkeys(("BadCode", "BadDay", "BadName", "ClubRefusal"))
OPTIONS = {"**.html": {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}}


def sentences() -> Catalog:
    """Everything that the source asks to have translated."""
    found = Catalog()
    for folder, method in SOURCES.items():
        for *_, message, _, context in extract_from_dir(
            RESOURCES / folder, [method], OPTIONS, KEYWORDS
        ):
            found.add(message, context=context)
    return found


@click.command(help=__doc__)
@click.argument("language", required=False)
def main(language: str | None) -> None:
    folder, wanted = RESOURCES / "translations", sentences()
    for file in [folder / f"{language}.po"] if language else folder.glob("*.po"):
        catalog = Catalog(file.stem, header_comment="", project="Golf Solitaire", fuzzy=False)
        if file.exists():
            with file.open("rb") as old:
                catalog = read_po(old)
        catalog.update(wanted, update_creation_date=False)
        with file.open("wb") as new:
            write_po(new, catalog, width=100, ignore_obsolete=True)


if __name__ == "__main__":
    main()
