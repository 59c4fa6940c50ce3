"""The page of a finished round."""

from app.store import analyses, games, players
from app.store.games import Saved
from app.store.history import history
from app.store.live_leaderboard import snapshot
from app.web.display import links, pieces
from app.web.display.analysis import AnalysisView
from app.web.display.daily import DailyEnding
from app.web.display.forms import NameForm
from app.web.display.leaderboard import leaderboard_view
from app.web.display.sharing import result_to_paste
from app.web.display.summary import Verdict
from app.web.pages.table.frame import render_round_page
from app.web.plumbing import visitor


def render_summary(saved: Saved, waiting: str) -> str:
    game, game_id, leader, device = saved.game, saved.id or 0, saved.leader, visitor.device()
    player, live, end = players.find(device), snapshot(game.code, device), game.hole.position
    board = leaderboard_view(game.code, live, game.attempt, with_holes=False)
    holes = game.code.holes
    is_leading = leader and leader.player == player and not game.is_practice
    return render_round_page(
        "table/summary.html",
        saved,
        waiting=waiting,
        offers_gentle=_offers_gentle(saved),
        daily=DailyEnding.of(game.code, history(device), visitor.now())
        if game.code.daily
        else None,
        verdict=Verdict.of(game, live),
        scorecard=pieces.scorecard(game, None if is_leading else leader),
        counters=pieces.counters(end, number=holes, holes=holes, total=game.round.total),
        board=board,
        # Joining two devices can leave a practice game finished before the attempt that counts.
        unfinished_url=links.round_url(game.code) if board.can_watch < holes else "",
        review_url=links.review_url(game.code, 1, game.attempt) if board.can_watch else "",
        analysis=AnalysisView.of(game_id, game, analyses.load(game_id)),
        rematch_url=links.round_url(game.code.rematch),
        result_to_paste=result_to_paste(game),
        my_name=NameForm.of(player, links.round_url(game.code, game.attempt)),
    )


def _offers_gentle(saved: Saved) -> bool:
    """After a first round that cleared nothing, and until the player begins another."""
    game = saved.game
    if game.code.gentle or min(game.round.scores) <= 0:
        return False
    return games.is_only_round(visitor.device(), saved.id or 0)
