"""What a result leads with, where holes cleared and cards left are all that there is to say."""

from collections.abc import Sequence

from flask_babel import _, ngettext

from app.table import sentences

CLOSE = 3  # cards left


def count_cleared(scores: Sequence[int]) -> int:
    return sum(score <= 0 for score in scores)


def of_hole(score: int) -> str:
    if score <= 0:
        return _("Cleared!")
    if score <= CLOSE:
        return ngettext("So close: %(num)s card left", "So close: %(num)s cards left", score)
    return sentences.outcome(score)


def of_round(scores: Sequence[int]) -> str:
    cleared, holes = count_cleared(scores), len(scores)
    if not cleared:
        return sentences.outcome(sum(scores))
    if cleared == holes:
        return _("All cleared!") if holes > 1 else _("Cleared!")
    return ngettext(
        "%(num)s of %(all)s holes cleared", "%(num)s of %(all)s holes cleared", cleared, all=holes
    )
