"""Loading the visitor's game of a round, and rendering it: as a table, a page or a summary."""

from dataclasses import replace

from flask import (
    Response,
    abort,
    make_response,
    render_template,
    request,
    session,
)
from flask_babel import _

from app.engine.code import RoundCode
from app.engine.game import Game
from app.engine.round import Round
from app.store import games, leaderboard, players
from app.store.clubs import of_player
from app.store.games import Saved
from app.web.display import links
from app.web.display.sharing import round_title
from app.web.display.table import NO_REPLY, Reply, RoundTable
from app.web.pages.table.frame import render_round_page
from app.web.pages.table.summary import render_summary
from app.web.pages.table.waiting import join_line
from app.web.plumbing import visitor
from app.web.plumbing.solving import solver


def load_game(code: RoundCode, attempt: int = 1) -> Saved:
    """The visitor's game of a round, or the game that their first move will begin."""
    device = visitor.device()
    # Joining two devices can leave practice beside an unfinished game, whose stock it would show.
    is_open = attempt == 1 or games.is_first_finished(device, code)
    if is_open and (saved := games.load(device, code, attempt)):
        return saved
    if attempt != 1 and request.method == "POST":
        abort(404, _("That practice round is no longer here, so nothing was changed."))
    if attempt != 1:  # that, or someone else's address copied from their practice round
        return load_game(code)
    return Saved(None, Game(Round.begin(solver().course(code))), leaderboard.leader(code))


def render_game(saved: Saved, reply: Reply = NO_REPLY) -> Response:
    """The table alone if htmx is asking, and otherwise the page that includes it."""
    game = saved.game
    if not visitor.uses_htmx():
        visitor.remember_table(game.code, game.attempt)
        if game.round.is_finished:
            return make_response(render_summary(saved, reply.opening))
        return make_response(_page(saved, reply))
    if game.round.is_finished:
        return make_response("", {"HX-Redirect": links.round_url(game.code, game.attempt)})
    return make_response(render_template("table/table.html", table=_round_table(saved, reply)))


def _round_table(saved: Saved, reply: Reply, title: str = "") -> RoundTable:
    game = saved.game
    return RoundTable.of(
        game,
        saved.leader,
        reply,
        has_seen_guide=visitor.has_seen_guide(),
        knows_par="knows_par" in session,
        asks_name=should_ask_name(game),
        shows_to_come=visitor.preferences().to_come,
        title=title,
    )


def should_ask_name(game: Game) -> bool:
    """Between two holes of a shared round, until they answer or play on."""
    if game.hole.moves or not game.round.closed or game.is_practice or "asked_name" in session:
        return False
    player = players.find(visitor.device())
    return bool(player and not player.name and games.has_company(visitor.device(), game.code))


def _page(saved: Saved, reply: Reply) -> str:
    code = saved.game.code
    in_club = of_player.round_in_club(visitor.device(), code)
    opening = reply.opening if in_club else join_line(code) or reply.opening
    reply = replace(reply, announcement="", opening=opening)
    table = _round_table(saved, reply, round_title(code, in_club))
    return render_round_page("table/page.html", saved, in_club, table=table)
