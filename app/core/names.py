"""Players' names: the ones they type, and the ones they are given until they do."""

import unicodedata

import regex

from app.core.engine.refusals import BadInput

MAX_LENGTH = 24  # in characters as a reader counts them: an emoji or an accented letter is one
MAX_CODE_POINTS = 10  # in one such character; enough for the longest emoji
MAX_STACKED_MARKS = 4  # enough for any script, too few to spill into the row above

# Their lengths share no factor, so every pair comes up before any repeats.
_ADJECTIVES = """Amber Bold Brave Breezy Bright Calm Cheery Clever Dapper Eager Fair Gentle Golden
    Happy Jolly Keen Kind Lively Lucky Merry Misty Nimble Patient Plucky Quiet Rosy Sandy Snappy
    Steady Sunny Witty""".split()  # noqa: SIM905
_ANIMALS = """Albatross Badger Beaver Condor Crane Curlew Deer Dove Eagle Falcon Finch Fox Hare
    Hedgehog Heron Kestrel Lark Lynx Magpie Marten Newt Osprey Otter Owl Plover Puffin Robin Seal
    Sparrow Squirrel Swan Wren""".split()  # noqa: SIM905

# Controls, direction overrides and fillers. Joiners and tags stay: scripts and emoji need them.
_UNSEEN = regex.compile(
    r"[[\p{Cc}\p{Cf}\p{Cs}\u115f\u1160\u2800\u3164\uffa0]--[\s\u200c\u200d\U000e0020-\U000e007f]]",
    regex.VERSION1,
)


def given_name(number: int) -> str:
    return f"{_ADJECTIVES[number * 7 % len(_ADJECTIVES)]} {_ANIMALS[number * 13 % len(_ANIMALS)]}"


class BadName(BadInput):
    pass


def tidy(text: str, longest: int = MAX_LENGTH) -> str | None:
    """A name as it is stored, or None if nothing visible was typed."""
    name = unicodedata.normalize("NFC", " ".join(_UNSEEN.sub("", text).split()))
    characters = regex.findall(r"\X", name)
    if len(characters) > longest:
        raise BadName(
            "A name can have up to %(most)s characters; that has %(count)s.",
            most=longest,
            count=len(characters),
        )
    too_tall = regex.search(rf"[\p{{Mn}}\p{{Me}}]{{{MAX_STACKED_MARKS + 1}}}", name)
    if too_tall or any(len(character) > MAX_CODE_POINTS for character in characters):
        raise BadName("That name piles too many marks on one letter.")
    return name if regex.search(r"[\p{L}\p{N}\p{P}\p{S}\p{Cn}\p{Co}]", name) else None
