"""What a round's page has around it, whether it shows the table or the summary."""

from flask import request, session

from app.engine.game import Game
from app.store.clubs import of_player
from app.store.clubs.of_player import RoundInClub
from app.store.games import Saved
from app.web.display import links
from app.web.display.clubs.elsewhere import ClubsButton
from app.web.display.forms import KindForm
from app.web.display.rendering import render_page
from app.web.display.sharing import Invitation
from app.web.display.table import Arrival
from app.web.plumbing import visitor


def render_round_page(
    template: str, saved: Saved, in_club: RoundInClub | None, **values: object
) -> str:
    game = saved.game
    return render_page(
        template,
        invitation=Invitation.to(game.code, saved.leader, game.attempt, in_club),
        new_round_form=KindForm.of(visitor.preferences().kind),
        arrival=_arrival(game),
        my_clubs=ClubsButton.of(of_player.my_clubs(visitor.device()), game.code),
        **values,
    )


def _arrival(game: Game) -> Arrival:
    if request.endpoint == "table.home":
        return Arrival(own_url=links.round_url(game.code, game.attempt))
    is_dated = request.endpoint in ("table.daily", "table.short")
    if is_dated and session.pop("guessed_day", "") == str(game.code.day):
        return Arrival(guessed_day=str(game.code.day))
    return Arrival()
