"""The visitor's game of a round: loading it, and showing it as a table or a summary."""

from datetime import date
from typing import Any, NamedTuple

from flask import Response, abort, g, make_response, render_template, request, session
from flask_babel import _

from app.challenges.duels import Duel, in_round
from app.clubs.models import my_clubs
from app.core.caddie.par import par
from app.core.engine.code import RoundCode
from app.core.engine.game import Game
from app.core.engine.shapes import FULL
from app.leaderboard import board
from app.models import queries
from app.models.games import SavedGame
from app.models.players import Player
from app.prizes.count import Count
from app.prizes.news import News
from app.rounds import summary, wording
from app.rounds.guide import Guide, has_learnt
from app.rounds.rivals import Rival, rivals_in
from app.table.replies import Reply
from app.ways import visitors_way, way_of
from app.ways.way import Way
from app.web import htmx, invites, jobs, links, signed_out, visitor

NO_REPLY = Reply()


class GameTable(NamedTuple):
    saved: SavedGame  # with no row until the first move
    before: Game | None = None  # the game before the presses, in a request that has any

    @classmethod
    def load(cls, code: RoundCode, attempt: int = 1) -> "GameTable":
        device = visitor.device()
        find = queries.find_for_a_move if request.method == "POST" else queries.find
        if saved := find(device, code, attempt):
            if queries.is_shut(device, saved):
                raise queries.PracticeIsShut(code)
            return cls(saved)
        if code.kind.is_lone_hole:
            return cls._begin_lone_hole(code, attempt)
        if attempt != 1 and request.method == "POST":
            abort(404, _("That practice round is no longer here, so nothing was changed."))
        if attempt != 1:  # the address may have been copied from someone else's practice
            return cls.load(code)
        return cls(SavedGame.begin(jobs.course(code)))

    @classmethod
    def _begin_lone_hole(cls, code: RoundCode, attempt: int) -> "GameTable":
        """A link leads to each new attempt, so none has a row until its first move."""
        device = visitor.device()
        if not (course := queries.course_with(device, code)):
            raise queries.PracticeIsShut(code)
        if attempt != (upcoming := queries.upcoming_attempt(device, code)):
            return cls.load(code, upcoming)
        return cls(SavedGame.begin(course, attempt))

    @property
    def url(self) -> str:
        return links.round_url(self.saved.code, self.saved.attempt)

    @property
    def name_question(self) -> str:
        """The cookie's key for the question, if a name is to be asked for on this table.

        It is asked between two holes of a shared round, until the player answers or plays on.
        """
        game, device = self.saved.game, visitor.device()
        if game.hole.moves or not game.round.closed or not game.counts:
            return ""
        player = Player.of(device)
        question = _unasked_name_question() if player and not player.name else ""
        return question if question and queries.has_company(device, game.code) else ""

    def render(self, reply: Reply = NO_REPLY, notice: str = "") -> Response:
        game, is_opened = self.saved.game, request.method != "POST"
        if game.round.is_finished:
            return htmx.redirect(self.url) if htmx.is_asking() else self._summary()
        # In the middle of a hole, the page keeps the heading, the rivals and the tally that it has,
        # so a move need not look up the player's clubs or their other games.
        if self._is_mid_hole and htmx.is_asking() and not reply.question:
            way, duels, rivals, sitting = way_of(game.code), [], None, None
        else:
            way = visitors_way(game.code)
            duels, sitting = self.duels(way), way.sitting(self.saved)
            rivals = self.rivals(way, duels)
        warning = way.warning() if game.counts and (is_opened or reply.question) else ""
        if is_opened and game.version and duels and not duels[0].is_stored:
            notice = wording.challenge(duels[0])  # the remark is made only before the first move
        return htmx.render(
            "rounds/page.html",
            "rounds/table.html",
            lambda: self._around(way, duels) | {"leader": board.leader(game.code)},
            way=way,
            game=game,
            hole=game.hole,
            hint=game.hint,
            par=par(game.hole.start),
            rivals=rivals,
            sitting=sitting,
            url=self.url,
            reply=reply,
            has_opponent=bool(duels) and game.counts,
            remark=self._remark(way, rivals or (), duels),
            receipt=self.saved.receipts[0] if is_opened and self.saved.receipts else None,
            notice=notice or self._signed_out_notice or warning,
            guide=None if visitor.has_seen_guide() or has_learnt(game) else Guide.of(game),
            asks_name=bool(self.name_question),
            shows_to_come=visitor.preferences().to_come or game.round.shape != FULL,
            inviting_club=None,
            **self._result(way),
        )

    def _result(self, way: Way) -> dict[str, Any]:
        """What the panel at the end of a hole shows."""
        position = self.saved.game.hole.position
        if not position.is_over:
            return {"ending": None}
        news = News.take(self.saved)
        return {
            "ending": wording.ending(way, self.saved, news),
            "new_prizes": news.prizes,
            "count": Count.of(visitor.device()) if position.is_cleared else None,
        }

    @property
    def _is_mid_hole(self) -> bool:
        """Whether this request's presses went on with a hole, and changed nothing else."""
        before, game = self.before, self.saved.game
        if not (before and game.hole.moves) or before.is_aided != game.is_aided:
            return False
        return not (before.hole.position.is_over or game.hole.position.is_over)

    def duels(self, way: Way) -> list[Duel]:
        return in_round(visitor.device(), way.code) if way.has_rivals else []

    def rivals(self, way: Way, duels: list[Duel]) -> tuple[Rival, ...]:
        can_have_rivals = way.has_rivals and self.saved.counts
        return rivals_in(visitor.device(), way, duels) if can_have_rivals else ()

    def _remark(self, way: Way, rivals: tuple[Rival, ...], duels: list[Duel]) -> str:
        """What is said before a hole's first move."""
        game = self.saved.game
        if game.hole.moves:
            return ""
        if game.round.closed:
            return way.aim(game)
        if game.counts and duels and not duels[0].is_sender:
            return wording.challenge(duels[0])
        return way.opening_remark(game, [each.name for each in rivals], board.leader(game.code))

    @property
    def _signed_out_notice(self) -> str:
        """The notice for a move's reply. A page that was opened has it anyway."""
        is_due = not (self.saved.id or g.signed_out_notice) and signed_out.is_signed_out()
        return signed_out.notice() if is_due else ""

    def _summary(self) -> Response:
        way = visitors_way(self.saved.code, caught_up=True)
        duels = self.duels(way)
        values = self._around(way, duels) | summary.values(way, self.saved, duels)
        return make_response(render_template(way.summary_template, **values))

    def _around(self, way: Way, duels: list[Duel]) -> dict[str, object]:
        """What the page needs beside its table or its result."""
        code, attempt = self.saved.code, self.saved.attempt
        visitor.remember_table(code, attempt)
        player = Player.of(visitor.device())
        invited = [duel for duel in duels if not duel.is_sender]
        is_by_date = request.endpoint in ("rounds.daily", "rounds.long_daily", "rounds.week")
        return {
            "code": code,
            "attempt": attempt,
            "challenge": invited[0] if invited and invites.requested() else None,
            "player": player,
            "asks_senders_name": not (player and player.name) and bool(_unasked_name_question()),
            "inviting_club": way.inviting_club(),
            "storage_key": visitor.storage_key(code, attempt),
            "guessed_day": _guess_that_led_to(code) if is_by_date else "",
        }


def _unasked_name_question() -> str:
    question = my_clubs.name_question(visitor.device())
    return "" if question in session else question


def _guess_that_led_to(code: RoundCode) -> str:
    """The day that `visitor.guess_today` gave, if this is its daily or its week's course."""
    guessed = session.pop("guessed_day", "")
    is_ours = guessed and code == RoundCode.of_day(date.fromisoformat(guessed), code.kind)
    return guessed if is_ours else ""
