"""What the caddie says of two runs: which is better, why, and the counts behind that."""

from collections.abc import Sequence
from typing import NamedTuple

from babel.lists import format_list
from flask_babel import _, get_locale, ngettext

from app.core.caddie import reasons
from app.core.caddie.notes import Mistake, Praise
from app.core.caddie.reasons import OfRank, Reason
from app.core.caddie.sight import Sight
from app.core.engine.cards import ACE, JACK, KING, QUEEN, Card
from app.core.engine.hole import Hole
from app.core.engine.position import DRAW, Position
from app.table.sentences import full_stop
from app.web.labels import any_of, rank_name

# U+FE0E keeps a phone from drawing a suit as an emoji.
SUIT_SIGNS = {"C": "♣\ufe0e", "D": "♦\ufe0e", "H": "♥\ufe0e", "S": "♠\ufe0e"}
BIG_MISTAKE = 1.5  # cards


class Advice(NamedTuple):
    position: Position  # from which both runs begin
    better: str
    worse: str

    @classmethod
    def of(cls, hole: Hole, mistake: Mistake) -> "Advice":
        return cls(
            hole.start.after(hole.moves[: mistake.step]),
            mistake.better,
            run_from(hole, mistake.step),
        )

    @classmethod
    def in_praise(cls, hole: Hole, praise: Praise) -> "Advice":
        return cls(
            hole.start.after(hole.moves[: praise.step]), run_from(hole, praise.step), praise.obvious
        )

    @property
    def reason(self) -> Reason:
        return reasons.reason(Sight.of(self.position), self.better, self.worse)

    @property
    def why(self) -> str:
        return _why(self.reason)

    @property
    def in_words(self) -> str:
        return " ".join((_("Better:"), full_stop(self.text(self.better)), self.why))

    @property
    def counts(self) -> str:
        """The counts behind the reason, or nothing where its sentence says it all."""
        return _counts(self.reason)

    def cards(self, run: str) -> tuple[Card, ...]:
        return self.position.after(run).foundation[len(self.position.foundation) :]

    def text(self, run: str) -> str:
        """A run in words. Its cards have their suits, since two cards of one rank may both fit."""
        cards = " ".join(card.corner + SUIT_SIGNS[card.suit] for card in self.cards(run))
        if not run:
            return _("draw at once")
        return _("%(cards)s, then draw", cards=cards) if self.position.after(run).plays else cards


def run_from(hole: Hole, step: int) -> str:
    return hole.moves[step:].partition(DRAW)[0]


def size_of(mistake: Mistake) -> str:
    return str(_("A big miss") if mistake.cost >= BIG_MISTAKE else _("A small miss"))


def _why(reason: Reason) -> str:
    match reason:
        case reasons.Clears():
            return _("That clears the table.")
        case reasons.Strands(out, _homes, kept):
            if not kept:
                return _("That leaves fewer %(ranks)s stuck.", ranks=_plural(out.rank))
            facts = {"card": any_of([kept]), "ranks": _plural(out.rank)}
            return _("That keeps %(card)s, so fewer %(ranks)s get stuck.", **facts)
        case reasons.Ready(to_come, run):
            facts = {"card": any_of([to_come.rank]), "number": str(len(run))}
            if not run[1:]:
                return _("That gives you a card to play if you then draw %(card)s.", **facts)
            return _("If you then draw %(card)s, you can play %(number)s cards in a row.", **facts)
        case reasons.Sheds(rank):
            return _("That leaves fewer %(ranks)s, which are hard to play.", ranks=_plural(rank))
        case reasons.Starts():
            return _("Your next draw is then more likely to start a run.")
        case reasons.Keeps(rank, out):
            facts = {"card": any_of([rank]), "other": any_of([out.rank])}
            return _("That keeps %(card)s, which %(other)s may need.", **facts)
        case reasons.Longer(by):
            return ngettext("That takes %(num)s more card.", "That takes %(num)s more cards.", by)
        case reasons.Digs():
            return _("That shortens a tall column.")
        case reasons.Uncovers(_column, rank):
            return _("That uncovers %(card)s.", card=any_of([rank]))
        case reasons.Holds(_column, rank):
            return _("That saves %(card)s for later.", card=any_of([rank]))


def _counts(reason: Reason) -> str:
    match reason:
        case reasons.Strands(out, homes):
            kept = _("After the worse play, the columns keep %(cards)s.", cards=_counted(out))
            return f"{kept} {_needs(out.rank, homes)}"
        case reasons.Ready():
            return _ready(reason)
        case reasons.Sheds(rank, homes):
            return _needs(rank, [homes])
        case reasons.Starts(better, worse, to_come):
            return _(
                "Cards in the stock: %(all)s. After the better play, %(better)s of them would "
                "start a run. After the worse play, only %(other)s.",
                all=to_come,
                better=better,
                other=worse,
            )
        case reasons.Keeps(_rank, out):
            return _("The columns keep %(cards)s, with little left to go on.", cards=_counted(out))
        case reasons.Digs(column, left, worse):
            facts = {"column": column, "left": left, "other": worse}
            return _("Cards left in column %(column)s: %(left)s, in place of %(other)s.", **facts)
    return ""


def _ready(reason: reasons.Ready) -> str:
    better = _(
        "The stock has %(cards)s. After the better play, drawing one lets you play %(run)s.",
        cards=_counted(reason.to_come),
        run="–".join(Card(rank, "S").corner for rank in reason.run),
    )
    if not reason.as_played:
        return " ".join((better, _("After the worse play, nothing would fit.")))
    worse = ngettext(
        "After the worse play, you could play only %(num)s card.",
        "After the worse play, you could play only %(num)s cards.",
        reason.as_played,
    )
    return " ".join((better, worse))


def _needs(rank: int, homes: Sequence[OfRank]) -> str:
    facts = {"ranks": _plural(rank), "homes": any_of([each.rank for each in homes])}
    if left := [_counted(each) for each in homes if each.number]:
        facts["left"] = format_list(left, locale=get_locale())
        return _("The %(ranks)s can only go on %(homes)s. Left in the game: %(left)s.", **facts)
    return _("The %(ranks)s can only go on %(homes)s, and none is left.", **facts)


def _plural(rank: int) -> str:
    names = {ACE: _("Aces"), JACK: _("Jacks"), QUEEN: _("Queens"), KING: _("Kings")}
    return str(names.get(rank) or _("%(number)ss", number=rank))


def _counted(cards: OfRank) -> str:
    ranks = _plural(cards.rank)
    return {
        1: _("one %(rank)s", rank=rank_name(cards.rank)),
        2: _("two %(ranks)s", ranks=ranks),
        3: _("three %(ranks)s", ranks=ranks),
        4: _("four %(ranks)s", ranks=ranks),
    }[cards.number]
