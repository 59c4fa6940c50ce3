"""A finished round."""

from typing import NamedTuple

from markupsafe import Markup

from app.engine.game import Game
from app.engine.round import HOLES
from app.play.names import Player
from app.play.study import Analysis
from app.store.games import Saved
from app.store.leaderboard import Leaderboard
from app.web.display import links, pieces, wording
from app.web.display.analysis import AnalysisView
from app.web.display.forms import NameForm, NewRoundForm
from app.web.display.leaderboard import Board
from app.web.display.sharing import Invitation, result_to_paste
from app.web.display.table import Arrival
from app.web.plumbing import visitor


class Verdict(NamedTuple):
    total: int
    against_par: str
    is_good: bool
    is_perfect: bool
    is_aided: bool
    is_practice: bool
    is_struck_off: bool
    place: int | None  # if there is anyone to be placed against
    streak: int

    @classmethod
    def of(cls, game: Game, board: Leaderboard, streak: int) -> "Verdict":
        total, par = game.round.total, sum(game.pars)
        mine = None if game.is_practice else board.mine
        return cls(
            total,
            wording.against_par(total - par),
            is_good=total <= par,
            is_perfect=total == sum(game.bests),
            is_aided=game.is_aided,
            is_practice=game.is_practice,
            is_struck_off=not (mine or game.is_practice),
            place=mine.place if mine and board.finishers > 1 else None,
            streak=streak,
        )


class SummaryPage(NamedTuple):
    arrival: Arrival
    hole_urls: tuple[str, ...]
    analysis: AnalysisView
    invitation: Invitation
    verdict: Verdict
    scorecard: Markup
    counters: Markup
    board: Board
    result_to_paste: str
    name_form: NameForm
    new_round: NewRoundForm


def summary_page(
    saved: Saved,
    board: Leaderboard,
    player: Player | None,
    streak: int,
    analysis: tuple[Analysis, ...],
    arrival: Arrival,
) -> SummaryPage:
    game, leader, end = saved.game, saved.leader, saved.game.hole.position
    url = links.round_url(game.code, game.attempt)
    is_leading = leader and leader.player == player and not game.is_practice
    return SummaryPage(
        arrival,
        tuple(links.review_url(game.code, n, game.attempt) for n in range(1, HOLES + 1)),
        AnalysisView.of(saved.id or 0, game, analysis),
        Invitation.to(game.code, leader, game.attempt),
        Verdict.of(game, board, streak),
        pieces.scorecard(game, None if is_leading else leader),
        pieces.counters(HOLES, end.left, len(end.stock), game.round.total),
        Board.of(game.code, board, game),
        result_to_paste(game),
        NameForm.of(player, url),
        NewRoundForm.of(visitor.preferences()),
    )
