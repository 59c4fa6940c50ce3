"""The card backs and the tables that a player can choose from."""

from app.core.prizes.goals import LOOKS
from app.core.prizes.prize import Prize, Sort
from app.models import prizes
from app.models.players import player_of
from app.web.visitor import Preferences


def choices(device: str) -> dict[str, list[Prize]]:
    """For each preference that has a choice, the look that everyone has and those that were won."""
    won = prizes.held(player_of(device), [look.prize for look in LOOKS])
    card_back = Prize(Sort.CARD_BACK, Preferences().card_back)
    table = Prize(Sort.TABLE, Preferences().table)
    every = {
        "card_back": [card_back, *(look for look in won if look.sort is Sort.CARD_BACK)],
        "table": [table, *(look for look in won if look.sort is Sort.TABLE)],
    }
    return {name: looks for name, looks in every.items() if looks[1:]}
