"""What the press that a result came from has won."""

from typing import NamedTuple

from flask import request, session

from app.core.engine.hole import RUN_STEPS
from app.core.prizes.prize import RUN
from app.database import HOUR_MS, now_ms
from app.models import prizes
from app.models.games import SavedGame
from app.prizes import exhibits
from app.prizes.exhibits import Exhibit
from app.web import htmx


class News(NamedTuple):
    prizes: list[Exhibit]
    longest_run: int  # if it has beaten the player's record, and is long enough to speak of

    @classmethod
    def take(cls, saved: SavedGame) -> "News":
        """A prize is shown on one page only, so asking notes in the cookie that it has been."""
        won = prizes.won_at(saved.player_id, saved.played_at)
        # One tap too many draws the same result again, which must not take its prize away.
        is_same_page = request.method == "POST" or htmx.is_asking()
        shown_until = 0 if is_same_page else session.get("prizes_shown", 0)
        # Another of the player's browsers has another cookie, but there the news is soon old.
        is_new = saved.played_at > max(shown_until, now_ms() - HOUR_MS)
        if shown := exhibits.among(won) if is_new else []:
            session["prizes_shown"] = saved.played_at
        run = won.get(RUN, 0)
        return cls(shown, longest_run=run if run >= RUN_STEPS[0] else 0)
