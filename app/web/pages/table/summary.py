"""The page of a finished round."""

from contextlib import suppress

from app.engine.game import Game
from app.play.names import Player
from app.store import analyses, games, players
from app.store.clubs import ledgers, of_player
from app.store.clubs.ledgers import NoSuchClub
from app.store.clubs.of_player import RoundInClub
from app.store.clubs.rows import UnreadableClub
from app.store.games import Saved
from app.store.live_leaderboard import snapshot
from app.web.display import links, pieces
from app.web.display.analysis import AnalysisView
from app.web.display.clubs.elsewhere import points_note
from app.web.display.daily import DailyEnding
from app.web.display.forms import NameForm
from app.web.display.leaderboard import leaderboard_view
from app.web.display.sharing import result_to_paste, round_title
from app.web.display.summary import Verdict
from app.web.pages.table.frame import render_round_page
from app.web.pages.table.waiting import join_line
from app.web.plumbing import visitor


def render_summary(saved: Saved, waiting: str) -> str:
    game, game_id, leader, device = saved.game, saved.id or 0, saved.leader, visitor.device()
    player, live, end = players.find(device), snapshot(game.code, device), game.hole.position
    in_club = of_player.round_in_club(device, game.code)
    board = leaderboard_view(game.code, live, game.attempt, with_holes=False, in_club=in_club)
    holes, invited = game.code.holes, "" if in_club else join_line(game.code)
    is_leading = leader and leader.player == player and not game.is_practice
    return render_round_page(
        "table/summary.html",
        saved,
        in_club,
        club=in_club.club if in_club else None,
        club_note=_club_note(in_club, player, game),
        waiting=invited or waiting,
        offers_gentle=not (in_club or invited) and _offers_gentle(saved),
        daily=DailyEnding.of(game.code, device, visitor.now()) if game.code.daily else None,
        verdict=Verdict.of(game, live),
        scorecard=pieces.scorecard(
            game, None if is_leading else leader, round_title(game.code, in_club)
        ),
        counters=pieces.counters(end, number=holes, holes=holes, total=game.round.total),
        board=board,
        review_url=links.review_url(game.code, 1, game.attempt),
        analysis=AnalysisView.of(game_id, game, analyses.load(game_id)),
        rematch_url=links.round_url(game.code.rematch),
        result_to_paste=result_to_paste(game, in_club),
        my_name=NameForm.of(player, links.round_url(game.code, game.attempt)),
    )


def _offers_gentle(saved: Saved) -> bool:
    """After a first round that cleared nothing, and until the player begins another."""
    game = saved.game
    if game.code.gentle or min(game.round.scores) <= 0:
        return False
    return games.is_only_round(visitor.device(), saved.id or 0)


def _club_note(in_club: RoundInClub | None, player: Player | None, game: Game) -> str:
    if in_club and player and not game.is_practice:
        with suppress(NoSuchClub, UnreadableClub):
            ledger = ledgers.read(in_club.club.token, in_club.round.season)
            return points_note(ledger, in_club.round, player.id, game)
    return ""
