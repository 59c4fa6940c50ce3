"""The sentences that the game says about scores, moves and positions. Each is translated whole."""

from flask_babel import _, ngettext

from app.core.engine.cards import ACE, KING
from app.core.engine.game import Hint
from app.core.engine.hole import Hole
from app.core.engine.position import DRAW, PLAYS, Position
from app.core.engine.refusals import IllegalMove, Refusal
from app.web.labels import any_of, card_name, card_names, format_number


def refusal(refused: IllegalMove) -> str:
    if refused.card and {refused.card.rank, refused.top} == {ACE, KING}:
        return _("Kings and Aces do not connect in this round. A new round can have them connect.")
    card, top = refused.card and card_name(refused.card), any_of([refused.top])
    fitting = any_of(refused.fitting)
    return {
        Refusal.COVERED: _("The %(card)s is covered.", card=card),
        Refusal.NOT_IN_A_COLUMN: _("The %(card)s is not in a column.", card=card),
        Refusal.DOES_NOT_FIT: _("Only %(fitting)s goes on %(top)s.", fitting=fitting, top=top),
        Refusal.NOTHING_FITS: _("Nothing goes on %(top)s.", top=top),
        Refusal.EMPTY_COLUMN: _("Column %(number)s is empty.", number=refused.column),
        Refusal.EMPTY_STOCK: _("The stock is empty."),
        Refusal.CLEARED: _("The table is already cleared."),
        Refusal.NOTHING_TO_UNDO: _("Nothing to undo."),
        Refusal.NOTHING_TO_REDO: _("Nothing to redo."),
        Refusal.NO_MOVES_YET: _("This hole has no moves yet."),
        Refusal.HOLE_NOT_OVER: _("This hole is not over yet."),
        Refusal.HOLE_OVER: _("This hole is over."),
        Refusal.CANNOT_BE_CLEARED: _("Nobody could clear this one."),
        Refusal.NO_HINTS: _("A drill has no hints."),
        Refusal.ROUND_FINISHED: _("This round is finished."),
    }[refused.reason]


def outcome(score: int) -> str:
    """How a hole ended, as a heading with no full stop."""
    if score > 0:
        return ngettext("%(num)s card left", "%(num)s cards left", score)
    if score == 0:
        return _("Cleared")
    return ngettext(
        "Cleared, with %(num)s card to spare", "Cleared, with %(num)s cards to spare", -score
    )


def full_stop(phrase: str) -> str:
    return _("%(phrase)s.", phrase=phrase)


def spare(cards: int) -> str:
    if not cards:
        return _("With the very last card of the stock!")
    return ngettext(
        "%(num)s card to spare takes %(num)s off your score.",
        "%(num)s cards to spare take %(num)s off your score.",
        cards,
    )


def against_par(difference: float) -> str:
    cards = format_number(abs(difference))
    if round(difference, 1) == 0:
        return _("Right on par")
    return (
        _("%(cards)s over par", cards=cards)
        if difference > 0
        else _("%(cards)s under par", cards=cards)
    )


def no_caddie() -> str:
    return _("The caddie cannot work on this server. Whoever runs it will find why in its log.")


def hint_advice(position: Position, hint: Hint) -> str:
    # A draw is never named by its card: that would show the stock's order.
    if hint.move == DRAW:
        move = _("Hint: draw.")
    else:
        move = _("Hint: play the %(card)s.", card=card_name(position.card_moved_by(hint.move)))
    if hint.score is None:
        return " ".join((move, _("(That is the caddie’s advice.)")))
    return " ".join((move, _reach(hint.score), _("(Hints see the face-down cards.)")))


def _reach(score: int) -> str:
    if score > 0:
        return ngettext(
            "At best, %(num)s card will be left.",
            "At best, %(num)s cards will be left.",
            score,
        )
    if score == 0:
        return _("You can still just clear it.")
    return _("You can still clear it, with %(cards)s to spare.", cards=-score)


def rewound(hole: Hole) -> str:
    """How far a rewind went, and the move that went wrong. The right one is left to be found."""
    wrong = hole.undone[0]
    how_far = ngettext("%(num)s move back.", "%(num)s moves back.", len(hole.undone))
    if wrong == DRAW:
        return " ".join((how_far, _("You can still clear it, but not if you draw now.")))
    card = card_name(hole.position.card_moved_by(wrong))
    advice = _("You can still clear it, but not if you play the %(card)s now.", card=card)
    return " ".join((how_far, advice))


def reminder(hole: Hole) -> str:
    if hole.wiped and not hole.moves:
        return _("Restarted. Undo brings your moves back.")
    return "" if hole.position.stock else _("The stock is empty, but a card still fits.")


def announcement(action: str, hole: Hole, hint: Hint | None) -> str:
    """The one short thing that a screen reader says after an action."""
    position = hole.position
    if hint:
        return hint_advice(position, hint)
    if position.is_over:
        return " ".join((_("Hole complete."), full_stop(outcome(position.score))))
    top = card_name(position.top)
    match action:
        case "play":
            if column := position.columns[PLAYS.index(hole.moves[-1])]:
                return _("Played %(card)s. %(next)s exposed.", card=top, next=card_name(column[-1]))
            return _("Played %(card)s. Column empty.", card=top)
        case "draw":
            return _("Drew %(card)s. Stock %(stock)s.", card=top, stock=len(position.stock))
        case "undo":
            return _("Undone. Top card %(card)s.", card=top)
        case "redo":
            return _("Redone. Top card %(card)s.", card=top)
        case "rewind":
            return " ".join((rewound(hole), reading(position)))
        case "restart":
            return _("Hole restarted. Top card %(card)s.", card=top)
    return reading(position)


def reading(position: Position) -> str:
    names = card_names()
    exposed = "; ".join(
        f"{move}: " + (names[column[-1]] if column else _("empty"))
        for move, column in zip(PLAYS, position.columns, strict=True)
    )
    return _(
        "Top card %(card)s. Columns %(columns)s. %(left)s left, stock %(stock)s.",
        card=names[position.top],
        columns=exposed,
        left=position.left,
        stock=len(position.stock),
    )
