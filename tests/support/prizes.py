"""Giving a player prizes without playing for them, and reading those that they hold."""

from app.core.prizes.adding_up import added_up
from app.core.prizes.prize import Sort
from app.database import transaction
from app.models import prizes
from app.models.players import Player, player_of


def give(player, levels):
    device = player.device
    with player.app.app_context(), transaction():
        prizes.keep(Player.get_or_create(device).id, added_up(levels))


def held(player):
    device = player.device
    with player.app.app_context():
        return prizes.held_of(player_of(device), Sort)


def on_shelf(player):
    return [each["data-prize"] for each in player.get("/prizes").all("[data-prize]")]


def count(page):
    return int(page.one("[data-count]")["data-count"])
