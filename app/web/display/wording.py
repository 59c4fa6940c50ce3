"""The sentences that the game says about scores, moves and positions."""

from collections.abc import Sequence

from app.engine.cards import ACE, KING, rank_name
from app.engine.code import RoundCode
from app.engine.game import Game, Hint
from app.engine.position import DRAW, PLAYS, Position
from app.engine.refusals import IllegalMove, Reason
from app.store.leaderboard import Standing


def plain(score: float) -> str:
    return f"{round(score, 1):g}".replace("-", "−")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def round_title(code: RoundCode) -> str:
    if day := code.day:
        return f"Daily round, {day.day} {day:%B} {day.year}"
    return f"Round {code.spaced}"


def round_kind(code: RoundCode) -> str:
    return f"{code.rules.label} rules" + (", winnable deals" if code.winnable else "")


def refusal(refused: IllegalMove) -> str:
    card, top = refused.card and refused.card.name, any_of([refused.top])
    fitting = any_of(refused.fitting)
    if refused.card and {refused.card.rank, refused.top} == {ACE, KING}:
        return "King and Ace go on each other only with wrap-around rules: see New round."
    return {
        Reason.COVERED: f"The {card} is covered.",
        Reason.NOT_IN_A_COLUMN: f"The {card} is not in a column.",
        Reason.DOES_NOT_FIT: f"Only {fitting} goes on {top}.",
        Reason.NOTHING_FITS: f"Nothing goes on {top}.",
        Reason.EMPTY_COLUMN: f"Column {refused.column} is empty.",
        Reason.EMPTY_STOCK: "The stock is empty.",
        Reason.CLEARED: "The table is already cleared.",
        Reason.NOTHING_TO_UNDO: "Nothing to undo.",
        Reason.NOTHING_TO_REDO: "Nothing to redo.",
        Reason.NO_MOVES_YET: "This hole has no moves yet.",
        Reason.HOLE_NOT_OVER: "This hole is not over yet.",
        Reason.HOLE_OVER: "This hole is over.",
        Reason.ROUND_FINISHED: "This round is finished.",
    }[refused.reason]


def any_of(ranks: Sequence[int]) -> str:
    return " or ".join(("an " if rank in (ACE, 8) else "a ") + rank_name(rank) for rank in ranks)


def outcome(score: int) -> str:
    if score > 0:
        return f"{counted(score, 'card')} left"
    return f"Cleared with {-score or 'none'} to spare"


def against_par(strokes: int) -> str:
    if strokes == 0:
        return "Level par"
    return f"{strokes} over par" if strokes > 0 else f"{-strokes} under par"


def to_par(strokes: float) -> str:
    """As a golfer's leaderboard writes it."""
    return f"{round(strokes, 1):+g}".replace("-", "−") if round(strokes, 1) else "E"


def place(standing: Standing) -> str:
    finishers = counted(standing.finishers, "finisher")
    if standing.place == 1:
        return f"You are {'joint first' if standing.is_shared else 'first'} of {finishers}."
    if standing.is_shared:
        return f"You share place {standing.place} of {finishers}."
    return f"You are number {standing.place} of {finishers}."


def help_taken(undos: int, hints: int) -> str:
    return ", ".join(counted(n, noun) for n, noun in ((undos, "undo"), (hints, "hint")) if n)


def run_name(position: Position, moves: str) -> str:
    if len(moves) == 1:
        return move_name(position, moves)
    cards = position.after(moves).foundation[-len(moves) :]
    return "play " + ", ".join(card.corner for card in cards)


def move_name(position: Position, move: str) -> str:
    # A draw is never named by its card: that would show the stock's order.
    return "draw" if move == DRAW else f"play the {position.card_moved_by(move).name}"


def advice(position: Position, hint: Hint) -> str:
    if hint.score > 0:
        reach = f"It cannot be cleared from here; the best is {outcome(hint.score)}"
    else:
        reach = f"It can still be {outcome(hint.score).lower()}"
    return f"Hint: {move_name(position, hint.move)}. {reach}. (Hints know the stock.)"


def announcement(action: str, game: Game) -> str:
    """The one short thing that a screen reader says after an action."""
    position = game.hole.position
    if game.hint:
        return advice(position, game.hint)
    if position.is_over:
        verdict = against_par(position.score - game.pars[game.round.number - 1])
        return f"Hole complete. {outcome(position.score)}. {verdict}."
    top = position.top.name
    match action:
        case "play":
            column = position.columns[PLAYS.index(game.hole.moves[-1])]
            return f"Played {top}. " + (
                f"{column[-1].name} exposed." if column else "Column empty."
            )
        case "draw":
            return f"Drew {top}. Stock {len(position.stock)}."
        case "next" | "review":
            return f"Hole {game.round.number}. {reading(position)}"
    done = {"undo": "Undone", "redo": "Redone", "restart": "Hole restarted"}[action]
    return f"{done}. Top card {top}."


def reading(position: Position) -> str:
    exposed = "; ".join(
        f"{move}: {column[-1].name if column else 'empty'}"
        for move, column in zip(PLAYS, position.columns, strict=True)
    )
    counts = f"{position.left} left, stock {len(position.stock)}"
    return f"Top card {position.top.name}. Columns {exposed}. {counts}."
