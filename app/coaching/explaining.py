"""The caddie's reason in words, with the counts behind it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from babel.lists import format_list
from flask_babel import _, get_locale, ngettext

from app.core.caddie import counts
from app.core.caddie.reasons import Reason, Why, reason
from app.core.caddie.sight import Sight
from app.core.engine.cards import ACE, JACK, KING, QUEEN, Card
from app.core.engine.position import Position
from app.web.labels import any_of

# U+FE0E keeps a phone from drawing a suit as an emoji.
SUIT_SIGNS = {"C": "♣\ufe0e", "D": "♦\ufe0e", "H": "♥\ufe0e", "S": "♠\ufe0e"}


class Count(NamedTuple):
    """One thing that is counted after each run, and on the table as it is shown."""

    heading: str
    worse: str
    better: str
    now: str = ""


class Explanation(NamedTuple):
    why: Why
    sentence: str
    counts: tuple[Count, ...] = ()
    preface: str = ""  # to the counts


def explain(position: Position, better: str, worse: str) -> Explanation:
    runs = _Runs(position, better, worse)
    found = reason(runs.sight, better, worse)
    match found.why:
        case Why.CLEARS:
            return Explanation(found.why, _("That clears the table."))
        case Why.LONGER:
            return _longer(runs)
        case Why.STRANDS | Why.KEEPS | Why.SHEDS:
            return _about_homes(runs, found)
        case Why.READY:
            return _ready(runs, found.rank)
        case Why.STARTS:
            return _starts(runs)
        case Why.DIGS:
            height = counts.tallest_played(runs.sight, better)
            sentence = _("That shortens a taller column, one of %(cards)s cards.", cards=height)
            return Explanation(found.why, sentence)
        case Why.ODDS:
            sentence = _(
                "It is a matter of odds: it does better on average, but no simple count shows why."
            )
            return Explanation(found.why, sentence)


def with_suit(card: Card) -> str:
    return card.corner + SUIT_SIGNS[card.suit]


def cards_of(position: Position, run: str) -> tuple[Card, ...]:
    return position.after(run).foundation[len(position.foundation) :]


class _Runs(NamedTuple):
    position: Position
    better: str
    worse: str

    @property
    def sight(self) -> Sight:
        return Sight.of(self.position)

    def counted(self, heading: str, measure: Callable[[Sight], int]) -> Count:
        figures = (measure(self.sight.after(run)) for run in (self.worse, self.better, ""))
        return Count(heading, *map(str, figures))

    def kept_card(self, rank: int) -> str:
        """A card of this rank that the worse run takes and the better one leaves."""
        taken = cards_of(self.position, self.better)
        kept = (card for card in cards_of(self.position, self.worse) if card not in taken)
        return with_suit(next(card for card in kept if card.rank == rank))


def _longer(runs: _Runs) -> Explanation:
    more, end = len(runs.better) - len(runs.worse), runs.position.after(runs.better)
    sentence = ngettext("That takes %(num)s more card.", "That takes %(num)s more cards.", more)
    if end.plays and end.stock:
        sentence = " ".join((sentence, _("What still fits is saved for a later draw.")))
    return Explanation(Why.LONGER, sentence)


def _about_homes(runs: _Runs, found: Reason) -> Explanation:
    ranks, homes = _plural(found.rank), counts.homes(runs.position.rules, found.rank)
    needy = runs.counted(
        _("%(ranks)s in the columns", ranks=ranks), partial(counts.in_columns, rank=found.rank)
    )
    all_homes = format_list([_plural(each) for each in homes], locale=get_locale())
    left = runs.counted(
        _("%(ranks)s in the columns and the stock", ranks=all_homes),
        partial(counts.homes_left, rank=found.rank),
    )
    rule = _("The %(ranks)s can only go on %(homes)s.", ranks=ranks, homes=any_of(homes))
    shown = (needy,) if found.why is Why.SHEDS else (needy, left)
    return Explanation(found.why, _sentence_about_homes(runs, found), shown, rule)


def _sentence_about_homes(runs: _Runs, found: Reason) -> str:
    ranks = _plural(found.rank)
    if found.why is Why.SHEDS:
        return _("That leaves fewer %(ranks)s, which are hard to play.", ranks=ranks)
    if not found.kept:
        return _("That leaves fewer %(ranks)s stuck.", ranks=ranks)
    card = runs.kept_card(found.kept)
    if found.why is Why.STRANDS:
        return _("That keeps the %(card)s, so fewer %(ranks)s get stuck.", card=card, ranks=ranks)
    return _(
        "That keeps the %(card)s, which %(other)s may need.", card=card, other=any_of([found.rank])
    )


def _ready(runs: _Runs, drawn: int) -> Explanation:
    worse, better = (
        counts.next_run(runs.sight.after(run), drawn) for run in (runs.worse, runs.better)
    )
    card = any_of([drawn])
    sentence = _(
        "If you then draw %(card)s, this run and the next take %(better)s cards, not %(worse)s.",
        card=card,
        better=len(runs.better) + len(better),
        worse=len(runs.worse) + len(worse),
    )
    this_run = Count(_("This run"), str(len(runs.worse)), str(len(runs.better)))
    the_next = Count(_("The next, on %(card)s", card=card), _spelt_out(worse), _spelt_out(better))
    odds = _(
        "Such cards in the stock: %(some)s of %(all)s. The caddie weighs the other draws too.",
        some=counts.in_stock(runs.sight, drawn),
        all=len(runs.position.stock),
    )
    return Explanation(Why.READY, sentence, (this_run, the_next), odds)


def _spelt_out(ranks: list[int]) -> str:
    corners = "→".join(Card(rank, "S").corner for rank in ranks)
    return f"{len(ranks)} ({corners})" if ranks else "0"


def _starts(runs: _Runs) -> Explanation:
    starters = runs.counted(_("Cards in the stock that would start a run"), counts.starters)
    sentence = _("Your next draw is then more likely to start a run.")
    return Explanation(Why.STARTS, sentence, (starters,))


def _plural(rank: int) -> str:
    names = {ACE: _("Aces"), JACK: _("Jacks"), QUEEN: _("Queens"), KING: _("Kings")}
    return str(names.get(rank) or _("%(number)ss", number=rank))
