"""The best thing that is true of a hole or a round, which is what its result leads with."""

from collections.abc import Callable
from typing import NamedTuple

from flask_babel import _, ngettext

from app.core.engine.deal import TABLEAU_SIZE
from app.core.engine.hole import RUN_STEPS
from app.table import sentences


class Facts(NamedTuple):
    scores: tuple[int, ...]  # just one, for a hole
    par: int
    best: int
    run: int  # the longest
    is_personal_best: bool = False
    is_longest_yet: bool = False

    @property
    def total(self) -> int:
        return sum(self.scores)

    @property
    def cleared(self) -> int:
        return sum(score <= 0 for score in self.scores)

    @property
    def played(self) -> int:
        return sum(TABLEAU_SIZE - max(0, score) for score in self.scores)


class Headline(NamedTuple):
    name: str
    is_true: Callable[[Facts], bool]
    words: Callable[[Facts], str]
    is_celebrated: bool = True


HEADLINES = (
    Headline(
        "all-cleared",
        lambda facts: facts.cleared == len(facts.scores) > 1,
        lambda facts: _("All cleared!"),
    ),
    Headline(
        "perfect-clear",
        lambda facts: facts.cleared == len(facts.scores) and facts.total == facts.best,
        lambda facts: _("A perfect clear!"),
    ),
    Headline(
        "cleared",
        lambda facts: facts.cleared == len(facts.scores),
        lambda facts: _("Cleared!"),
    ),
    Headline(
        "some-cleared",
        lambda facts: facts.cleared > 0,
        lambda facts: ngettext("%(num)s hole cleared!", "%(num)s holes cleared!", facts.cleared),
    ),
    Headline(
        "best-possible",
        lambda facts: facts.total == facts.best,
        lambda facts: _("The best possible!"),
    ),
    Headline(
        "personal-best",
        lambda facts: facts.is_personal_best,
        lambda facts: _("A personal best!"),
    ),
    Headline(
        "longest-run",
        lambda facts: facts.is_longest_yet,
        lambda facts: _("Your longest run yet: %(cards)s!", cards=facts.run),
    ),
    Headline(
        "under-par",
        lambda facts: facts.total < facts.par,
        lambda facts: sentences.against_par(facts.total - facts.par),
    ),
    Headline(
        "par",
        lambda facts: facts.total == facts.par,
        lambda facts: _("Right on par"),
        is_celebrated=False,
    ),
    Headline(
        "nearly",
        lambda facts: len(facts.scores) == 1 and facts.total <= 3,
        lambda facts: _("So close"),
        is_celebrated=False,
    ),
    Headline(
        "good-run",
        lambda facts: facts.run >= RUN_STEPS[1],
        lambda facts: _("A fine run of %(cards)s", cards=facts.run),
        is_celebrated=False,
    ),
    Headline(
        "tough",
        lambda facts: len(facts.scores) == 1 and facts.best > 0,
        lambda facts: _("Nobody could clear this one"),
        is_celebrated=False,
    ),
    Headline(
        "played",
        lambda facts: True,
        lambda facts: _(
            "%(played)s of %(all)s cards played",
            played=facts.played,
            all=TABLEAU_SIZE * len(facts.scores),
        ),
        is_celebrated=False,
    ),
)


def headline(facts: Facts) -> Headline:
    return next(each for each in HEADLINES if each.is_true(facts))
