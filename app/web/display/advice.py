"""What the caddie says of a mistake: what was played, what was better, and why."""

from collections.abc import Sequence
from dataclasses import dataclass

from babel.lists import format_list
from flask_babel import _, get_locale, ngettext

from app.caddie import reasons
from app.caddie.notes import Mistake
from app.caddie.reasons import Cards, Reason
from app.caddie.sight import Sight
from app.engine.cards import ACE, JACK, KING, QUEEN, Card
from app.engine.position import DRAW, Position
from app.play.study import Habit
from app.web.display.labels import any_of, card_name, either, format_number, rank_name

# U+FE0E keeps a phone from drawing a suit as an emoji.
SUIT_SIGNS = {"C": "♣\ufe0e", "D": "♦\ufe0e", "H": "♥\ufe0e", "S": "♠\ufe0e"}


@dataclass(frozen=True, kw_only=True)
class Advice:
    played: str
    better: str  # this and `why` are empty until an earlier release's analysis is made again
    why: str
    kind: str  # of reason, if it has one
    cost: float

    @classmethod
    def of(cls, start: Position, moves: str, mistake: Mistake) -> "Advice":
        position, better = start.after(moves[: mistake.step]), mistake.better
        run = moves[mistake.step :].partition(DRAW)[0]
        reason = None if better is None else reasons.reason(Sight.of(position), better, run)
        return cls(
            played=_played(position, run),
            better="" if better is None else _better(position, better),
            why="" if better is None else _why(reason),
            kind=reason.why if reason else "",
            cost=round(mistake.cost, 1),
        )

    @property
    def estimate(self) -> str:
        return _("Likely cost: about %(cards)s.", cards=cards_estimated(self.cost))


def cards_estimated(cards: float) -> str:
    if round(cards, 1) == 1:
        return ngettext("%(num)s card", "%(num)s cards", 1)
    return _("%(number)s cards", number=format_number(cards))


def run_text(position: Position, run: str) -> str:
    """With suits, since two cards of one rank may both fit."""
    cards = position.after(run).foundation[-len(run) :]
    return " ".join(card.corner + SUIT_SIGNS[card.suit] for card in cards)


def _played(position: Position, run: str) -> str:
    if not run:
        return _("Played: a draw.")
    return _("Played: %(cards)s.", cards=_run_or_card(position, run))


def _better(position: Position, run: str) -> str:
    if not run:
        return _("Better: draw.")
    cards = _run_or_card(position, run)
    if position.after(run).plays:
        return _("Better: %(cards)s, then draw.", cards=cards)
    return _("Better: %(cards)s.", cards=cards)


def _run_or_card(position: Position, run: str) -> str:
    return run_text(position, run) if run[1:] else card_name(position.card_moved_by(run))


def _why(reason: Reason | None) -> str:
    match reason:
        case reasons.Clears():
            return _("That clears the table.")
        case reasons.Strands(out, homes, kept):
            keeps = _("That keeps %(card)s.", card=any_of([kept])) if kept else ""
            return f"{keeps} {_strands(out, homes)}".strip()
        case reasons.Ready(to_come, run, as_played):
            return " ".join((_ready(to_come, run), _as_played(to_come.rank, as_played)))
        case reasons.Sheds(rank, homes):
            return _sheds(rank, homes)
        case reasons.Starts(better, as_played, to_come):
            return _starts(better, as_played, to_come)
        case reasons.Keeps(rank, out):
            return _(
                "That keeps %(card)s, as a way out for %(cards)s in the columns.",
                card=any_of([rank]),
                cards=_counted(out),
            )
        case reasons.Longer(by):
            return ngettext("That takes %(num)s more card.", "That takes %(num)s more cards.", by)
    return _("There is no short reason: it does better over the draws to come.")


def _strands(out: Cards, homes: Sequence[Cards]) -> str:
    if left := [_counted(each) for each in homes if each.number]:
        return _(
            "As played, the columns keep %(cards)s. The only way out, in the columns and "
            "the stock together, is %(homes)s.",
            cards=_counted(out),
            homes=format_list(left, locale=get_locale()),
        )
    return _(
        "As played, the columns keep %(cards)s, with no way out: no %(ranks)s is left.",
        cards=_counted(out),
        ranks=either([rank_name(each.rank) for each in homes]),
    )


def _sheds(rank: int, homes: Cards) -> str:
    facts = {"card": any_of([rank]), "home": any_of([homes.rank]), "homes": _counted(homes)}
    if homes.number > 2:
        return _("That gets rid of %(card)s, which is hard to play: it needs %(home)s.", **facts)
    return _(
        "That gets rid of %(card)s. As played it stays, with only %(homes)s left for it.", **facts
    )


def _starts(better: int, as_played: int, to_come: int) -> str:
    if to_come <= 1:
        return _("The last card to come would then start a run.")
    return _(
        "Of the %(all)s cards to come, %(better)s would then start a run; as played, %(played)s.",
        better=better,
        played=as_played,
        all=to_come,
    )


def _ready(to_come: Cards, run: Sequence[int]) -> str:
    return _(
        "That leaves %(run)s ready, with %(cards)s to come.",
        run="–".join(Card(rank, "S").corner for rank in run) if run[1:] else any_of(run),
        cards=_counted(to_come),
    )


def _as_played(rank: int, length: int) -> str:
    card = any_of([rank])
    if not length:
        return _("As played, %(card)s starts no run.", card=card)
    return _("As played, %(card)s starts a run of only %(length)s.", card=card, length=length)


def _counted(cards: Cards) -> str:
    names = {ACE: _("Aces"), JACK: _("Jacks"), QUEEN: _("Queens"), KING: _("Kings")}
    ranks = names.get(cards.rank) or _("%(number)ss", number=cards.rank)
    return {
        1: _("one %(rank)s", rank=rank_name(cards.rank)),
        2: _("two %(ranks)s", ranks=ranks),
        3: _("three %(ranks)s", ranks=ranks),
        4: _("four %(ranks)s", ranks=ranks),
    }[cards.number]


def habit_advice(habit: Habit) -> str:
    return {
        Habit.SHORT_RUNS: _("Ending a run too soon. Follow each card that fits as far as it goes."),
        Habit.NO_THOUGHT_FOR_THE_DRAW: _(
            "Not planning for the next draw. Leave runs ready for the cards that are to come."
        ),
        Habit.STUCK_CARDS: _(
            "Letting cards get stuck. Play a card while there is still something for it to go on."
        ),
    }[habit]
