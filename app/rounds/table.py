"""The visitor's game of a round: loading it, and showing it as a table or a summary."""

from typing import NamedTuple

from flask import Response, abort, g, make_response, render_template, request, session
from flask_babel import _

from app.clubs.models import my_clubs
from app.clubs.models.week import Week
from app.clubs.pages import access, this_week
from app.core.engine.code import RoundCode
from app.leaderboard import board
from app.models import queries
from app.models.games import SavedGame
from app.models.players import Player
from app.rounds import summary, wording
from app.rounds.guide import Guide, has_learnt
from app.rounds.rivals import Rival, rivals
from app.table.replies import Reply
from app.tour.regions import Region
from app.web import htmx, jobs, links, signed_out, visitor

NO_REPLY = Reply()


class GameTable(NamedTuple):
    saved: SavedGame  # with no row until the first move

    @classmethod
    def load(cls, code: RoundCode, attempt: int = 1) -> "GameTable":
        device = visitor.device()
        find = queries.find_for_a_move if request.method == "POST" else queries.find
        if saved := find(device, code, attempt):
            if queries.is_shut(device, saved):
                raise queries.PracticeIsShut(code)
            return cls(saved)
        if attempt != 1 and request.method == "POST":
            abort(404, _("That practice round is no longer here, so nothing was changed."))
        if attempt != 1:  # that, or someone else's address copied from their practice round
            return cls.load(code)
        return cls(SavedGame.begin(jobs.course(code)))

    @property
    def url(self) -> str:
        return links.round_url(self.saved.code, self.saved.attempt)

    @property
    def name_question(self) -> str:
        """Asked between two holes of a shared round, until they answer or play on."""
        game, device = self.saved.game, visitor.device()
        if game.hole.moves or not game.round.closed or not game.counts:
            return ""
        player = Player.of(device)
        if not player or player.name or not queries.has_company(device, game.code):
            return ""
        question = my_clubs.name_question(device)
        return "" if question in session else question

    def render(self, reply: Reply = NO_REPLY, notice: str = "") -> Response:
        game = self.saved.game
        if game.round.is_finished:
            return htmx.redirect(self.url) if htmx.is_asking() else self._summary()
        # Between a hole's first move and its last, the page keeps the rivals that it has.
        is_mid_hole = game.hole.moves and not game.hole.position.is_over
        keeps_rivals = bool(is_mid_hole and htmx.is_asking() and request.method == "POST")
        is_opened, device = request.method == "GET", visitor.device()
        club_round = my_clubs.week_of(device, game.code) if is_opened or reply.question else None
        return htmx.render(
            "rounds/page.html",
            "rounds/table.html",
            self._around,
            game=game,
            hole=game.hole,
            hint=game.hint,
            rivals=None if keeps_rivals else self.rivals,
            leader=None if game.hole.moves or game.round.closed else board.leader(game.code),
            url=self.url,
            reply=reply,
            receipt=self.saved.receipts[0] if is_opened and self.saved.receipts else None,
            notice=notice or self._signed_out_notice or self._warning(club_round),
            guide=None if visitor.has_seen_guide() or has_learnt(game) else Guide.of(game),
            ending=wording.ending(self.saved) if game.hole.position.is_over else None,
            asks_name=bool(self.name_question),
            club_round=club_round,
            region=self._region,
            inviting_club=None,
        )

    @property
    def rivals(self) -> tuple[Rival, ...]:
        return rivals(visitor.device(), self.saved.code) if self.saved.counts else ()

    @property
    def _signed_out_notice(self) -> str:
        """A page that was opened has this notice anyway."""
        is_due = not (self.saved.id or g.signed_out_notice) and signed_out.is_signed_out()
        return signed_out.notice() if is_due else ""

    def _warning(self, club_round: Week | None) -> str:
        round = club_round.caught_up() if club_round and self.saved.counts else None
        return this_week.warning(round, access.my_id()) if round else ""

    @property
    def _region(self) -> Region | None:
        return Region.of(self.saved.code) if self.saved.code.is_on_tour else None

    def _summary(self) -> Response:
        values = self._around() | summary.values(self.saved)
        return make_response(render_template("rounds/summary.html", region=self._region, **values))

    def _around(self) -> dict[str, object]:
        """What the page needs beside its table or its result."""
        code, attempt, device = self.saved.code, self.saved.attempt, visitor.device()
        visitor.remember_table(code, attempt)
        club_round = my_clubs.week_of(device, code)
        is_dated = request.endpoint in ("rounds.daily", "rounds.long_daily")
        return {
            "code": code,
            "attempt": attempt,
            "leader": board.leader(code),
            "club_round": club_round,
            "inviting_club": None if club_round else this_week.inviting_club(code),
            "storage_key": visitor.storage_key(code, attempt),
            "is_day_guessed": is_dated and session.pop("guessed_day", "") == str(code.day),
        }
