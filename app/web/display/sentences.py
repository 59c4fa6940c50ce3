"""The sentences that the game says about scores, moves and positions. Each is translated whole."""

from flask_babel import _, gettext, ngettext

from app.engine.cards import ACE, KING
from app.engine.game import Game, Hint
from app.engine.position import DRAW, PLAYS, Position
from app.engine.refusals import BadInput, IllegalMove, Reason
from app.store.leaderboard import Place
from app.web.display.labels import any_of, card_name, card_names, format_number


def bad_input(error: BadInput) -> str:
    return gettext(error.sentence, **error.facts)


def refusal(refused: IllegalMove) -> str:
    if refused.card and {refused.card.rank, refused.top} == {ACE, KING}:
        return _("King and Ace go on each other only with wrap-around, which a new round can have.")
    card, top = refused.card and card_name(refused.card), any_of([refused.top])
    fitting = any_of(refused.fitting)
    return {
        Reason.COVERED: _("The %(card)s is covered.", card=card),
        Reason.NOT_IN_A_COLUMN: _("The %(card)s is not in a column.", card=card),
        Reason.DOES_NOT_FIT: _("Only %(fitting)s goes on %(top)s.", fitting=fitting, top=top),
        Reason.NOTHING_FITS: _("Nothing goes on %(top)s.", top=top),
        Reason.EMPTY_COLUMN: _("Column %(number)s is empty.", number=refused.column),
        Reason.EMPTY_STOCK: _("The stock is empty."),
        Reason.CLEARED: _("The table is already cleared."),
        Reason.NOTHING_TO_UNDO: _("Nothing to undo."),
        Reason.NOTHING_TO_REDO: _("Nothing to redo."),
        Reason.NO_MOVES_YET: _("This hole has no moves yet."),
        Reason.HOLE_NOT_OVER: _("This hole is not over yet."),
        Reason.HOLE_OVER: _("This hole is over."),
        Reason.ROUND_FINISHED: _("This round is finished."),
    }[refused.reason]


def outcome(score: int) -> str:
    """As a heading, with no full stop."""
    if score > 0:
        return ngettext("%(num)s card left", "%(num)s cards left", score)
    if score == 0:
        return _("Cleared")
    return ngettext(
        "Cleared, with %(num)s card to spare", "Cleared, with %(num)s cards to spare", -score
    )


def full_stop(phrase: str) -> str:
    return _("%(phrase)s.", phrase=phrase)


def aim(par: int) -> str:
    if par > 0:
        return ngettext(
            "Par %(num)s: try to leave at most %(num)s card.",
            "Par %(num)s: try to leave at most %(num)s cards.",
            par,
        )
    if par == 0:
        return _("Par 0: try to clear the columns.")
    return ngettext(
        "Par −%(num)s: clear the columns with %(num)s card still in the stock.",
        "Par −%(num)s: clear the columns with %(num)s cards still in the stock.",
        -par,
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


def place(place: Place) -> str:
    if place.finishers == 1:
        return _("You are the first to finish.")
    facts = {"place": format_number(place.number), "all": format_number(place.finishers)}
    if place.number == 1 and place.is_shared:
        return _("You are joint first of %(all)s finishers.", **facts)
    if place.number == 1:
        return _("You are first of %(all)s finishers.", **facts)
    if place.is_shared:
        return _("You share place %(place)s of %(all)s finishers.", **facts)
    return _("You are in place %(place)s of %(all)s.", **facts)


def now_aided() -> str:
    return _("You now know something of the face-down cards, so this round is marked as aided.")


def no_caddie() -> str:
    return _("The caddie cannot work on this server. Whoever runs it will find why in its log.")


def advice(position: Position, hint: Hint) -> str:
    # A draw is never named by its card: that would show the stock's order.
    if hint.move == DRAW:
        move = _("Hint: draw.")
    else:
        move = _("Hint: play the %(card)s.", card=card_name(position.card_moved_by(hint.move)))
    return " ".join((move, _reach(hint.score), _("(Hints see the face-down cards.)")))


def _reach(score: int) -> str:
    if score > 0:
        return ngettext(
            "The table cannot be cleared from here; the best is %(num)s card left.",
            "The table cannot be cleared from here; the best is %(num)s cards left.",
            score,
        )
    if score == 0:
        return _("The table can still be cleared with none to spare.")
    return _("The table can still be cleared with %(cards)s to spare.", cards=-score)


def announcement(action: str, game: Game) -> str:
    """The one short thing that a screen reader says after an action."""
    position = game.hole.position
    if game.hint:
        return advice(position, game.hint)
    if position.is_over:
        verdict = against_par(position.score - game.pars[game.round.number - 1])
        return " ".join((_("Hole complete."), full_stop(outcome(position.score)), verdict))
    top = card_name(position.top)
    match action:
        case "play":
            if column := position.columns[PLAYS.index(game.hole.moves[-1])]:
                return _("Played %(card)s. %(next)s exposed.", card=top, next=card_name(column[-1]))
            return _("Played %(card)s. Column empty.", card=top)
        case "draw":
            return _("Drew %(card)s. Stock %(stock)s.", card=top, stock=len(position.stock))
        case "undo":
            return _("Undone. Top card %(card)s.", card=top)
        case "redo":
            return _("Redone. Top card %(card)s.", card=top)
        case "restart":
            return _("Hole restarted. Top card %(card)s.", card=top)
    return " ".join((_("Hole %(number)s.", number=game.round.number), reading(position)))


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
