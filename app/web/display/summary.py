"""A finished round."""

from typing import NamedTuple

from markupsafe import Markup

from app.engine.game import Game
from app.engine.round import HOLES
from app.play.names import Player
from app.play.study import Analysis
from app.store.games import Saved
from app.store.live_leaderboard import Snapshot
from app.web.display import links, pieces, sentences
from app.web.display.analysis import AnalysisView
from app.web.display.clubs import MyClubs
from app.web.display.daily import NextDaily
from app.web.display.forms import NameForm, NewRoundForm
from app.web.display.leaderboard import LeaderboardView, leaderboard_view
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
    is_removed: bool

    @classmethod
    def of(cls, game: Game, snapshot: Snapshot) -> "Verdict":
        total, par = game.round.total, sum(game.pars)
        return cls(
            total,
            sentences.against_par(total - par),
            is_good=total <= par,
            is_perfect=total == sum(game.bests),
            is_aided=game.is_aided,
            is_practice=game.is_practice,
            is_removed=not (snapshot.round.mine or game.is_practice),
        )


class SummaryPage(NamedTuple):
    arrival: Arrival
    clubs: MyClubs
    next_daily: NextDaily | None
    invitation: Invitation
    verdict: Verdict
    scorecard: Markup
    counters: Markup
    board: LeaderboardView
    # Joining two devices can leave a practice game finished before the attempt that counts.
    unfinished_url: str
    hole_urls: tuple[str, ...]
    analysis: AnalysisView
    rematch_url: str
    result_to_paste: str
    name_form: NameForm
    new_round: NewRoundForm


def summary_page(
    saved: Saved,
    snapshot: Snapshot,
    player: Player | None,
    analysis: tuple[Analysis, ...],
    around: tuple[Arrival, MyClubs, NextDaily | None],
) -> SummaryPage:
    game, leader, end = saved.game, saved.leader, saved.game.hole.position
    board = leaderboard_view(game.code, snapshot, game.attempt)
    is_leading = leader and leader.player == player and not game.is_practice
    return SummaryPage(
        *around,
        Invitation.to(game.code, leader, game.attempt),
        Verdict.of(game, snapshot),
        pieces.scorecard(game, None if is_leading else leader),
        pieces.counters(HOLES, end.left, len(end.stock), game.round.total),
        board,
        links.round_url(game.code) if board.can_watch < HOLES else "",
        tuple(links.review_url(game.code, n + 1, game.attempt) for n in range(board.can_watch)),
        AnalysisView.of(saved.id or 0, game, analysis),
        links.round_url(game.code.rematch),
        result_to_paste(game),
        NameForm.of(player, links.round_url(game.code, game.attempt)),
        NewRoundForm.of(visitor.preferences()),
    )
