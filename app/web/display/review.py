"""A closed hole, watched move by move with the caddie's notes."""

from dataclasses import dataclass

from flask_babel import _
from markupsafe import Markup

from app.caddie.notes import Mistake
from app.engine.hole import Hole
from app.engine.position import DRAW, Position
from app.play.study import Analysis
from app.store.leaderboard import Entry, Leaderboard, Playing
from app.store.reviews import PlayedHole
from app.web.display import pieces, sentences
from app.web.display.advice import Advice
from app.web.display.labels import card_name
from app.web.display.links import hole_url
from app.web.display.table import Cards


@dataclass(frozen=True, kw_only=True)
class Line:
    """The moves that are being watched."""

    name: str  # "played" or "best"
    moves: str
    analysis: Analysis | None = None  # once the caddie has made it. The best line has none.
    is_awaited: bool = False

    @property
    def mistakes(self) -> dict[int, Mistake]:
        return {each.step: each for each in self.analysis.mistakes} if self.analysis else {}


@dataclass(frozen=True, kw_only=True)
class Tab:
    url: str
    label: str
    score: int
    is_current: bool
    is_aided: bool = False


@dataclass(frozen=True, kw_only=True)
class ReviewTable:
    url: str
    here: str
    fields: dict[str, object]
    step: int
    last: int
    is_playing: bool
    tabs: tuple[Tab, Tab]
    to_come: Markup
    mistakes: tuple[int, ...]  # their steps
    is_awaited: bool
    counters: Markup
    cards: Cards
    remark: str
    announcement: str
    retry_url: str


def review_table(played: PlayedHole, line: Line, step: int, is_playing: bool) -> ReviewTable:
    hole = Hole.replay(played.hole.start, line.moves[:step])
    mistake, remark = line.mistakes.get(step), _remark(hole, line)
    better = (mistake.better or DRAW) if mistake else ""
    whose = played.rival.shown_name if played.rival else _("Your play")
    best = played.game.bests[played.number - 1]
    fields = {"of": played.game_id, "attempt": played.attempt, "line": line.name, "step": step}
    return ReviewTable(
        url=hole_url(played, of=None, attempt=None),
        here=hole_url(played, line=line.name, step=step),
        # Once the notes have been shown, no step comes without them, whichever worker it reaches.
        fields=fields | {"notes": int(bool(line.analysis)), "playing": int(is_playing)},
        step=step,
        last=len(line.moves),
        is_playing=is_playing,
        tabs=(
            Tab(
                url=hole_url(played, step=step),
                label=whose,
                score=played.hole.position.score,
                is_current=line.name != "best",
                is_aided=played.game.is_aided,
            ),
            Tab(
                url=hole_url(played, step=step, line="best"),
                label=_("Best play"),
                score=best,
                is_current=line.name == "best",
            ),
        ),
        to_come=pieces.to_come(hole.position),
        mistakes=tuple(line.mistakes),
        is_awaited=line.is_awaited,
        counters=pieces.counters(hole.position, number=played.number, holes=played.game.code.holes),
        cards=Cards.of(hole, line.moves[step : step + 1], False, better),
        remark=remark,
        announcement=remark if mistake or not is_playing else "",
        retry_url=hole_url(played, "retry.show", moves=hole.moves, line=line.name, step=step),
    )


def _remark(hole: Hole, line: Line) -> str:
    position, step = hole.position, len(hole.moves)
    if step == len(line.moves):
        return sentences.full_stop(sentences.outcome(position.score))
    if mistake := line.mistakes.get(step):
        advice = Advice.of(hole.start, line.moves, mistake)
        return " ".join((advice.better, advice.why, advice.estimate))
    return _move(position, step, line.moves[step])


def _move(position: Position, step: int, move: str) -> str:
    if move == DRAW:
        return _("Move %(number)s: draw.", number=step + 1)
    card = card_name(position.card_moved_by(move))
    return _("Move %(number)s: play the %(card)s.", number=step + 1, card=card)


@dataclass(frozen=True, kw_only=True)
class Note:
    url: str
    heading: str
    advice: Advice


@dataclass(frozen=True, kw_only=True)
class NotesView:
    lost: float
    mistakes: tuple[Note, ...]
    was_harmless: bool  # the score was the best possible all the same


def review_notes(played: PlayedHole, analysis: Analysis) -> NotesView:
    hole = played.hole
    mistakes = (
        Note(
            url=hole_url(played, step=mistake.step, notes=1),
            heading=_("Move %(number)s", number=mistake.step + 1),
            advice=Advice.of(hole.start, hole.moves, mistake),
        )
        for mistake in analysis.mistakes
    )
    return NotesView(
        lost=analysis.lost,
        mistakes=tuple(mistakes),
        was_harmless=hole.position.score == played.game.bests[played.number - 1],
    )


@dataclass(frozen=True, kw_only=True)
class Rival:
    url: str
    name: str
    score: int
    is_aided: bool


def rivals(played: PlayedHole, board: Leaderboard) -> list[Rival]:
    everyone: list[Entry | Playing] = [*board.entries, *board.playing]
    return [
        Rival(
            url=hole_url(played, of=entry.game_id),
            name=entry.player.shown_name,
            score=entry.scores[played.number - 1],
            is_aided=entry.is_aided,
        )
        for entry in everyone
        if not entry.is_mine and len(entry.scores) >= played.number
    ]
