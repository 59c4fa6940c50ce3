"""A closed hole, watched move by move with the caddie's notes."""

from dataclasses import dataclass

from flask_babel import _
from markupsafe import Markup

from app.caddie.notes import Mistake, Why
from app.engine.hole import Hole
from app.engine.position import DRAW, PLAYS, Position
from app.play.study import Study
from app.solver.advice import Setback
from app.store.leaderboard import Leaderboard
from app.store.reviews import PlayedHole
from app.web.display import pieces, sentences
from app.web.display.charts import Chart
from app.web.display.labels import card_name, format_number
from app.web.display.links import hole_url
from app.web.display.table import Cards


@dataclass(frozen=True, kw_only=True)
class Line:
    """The moves that are being watched."""

    name: str  # "played" or "best"
    moves: str
    reachable: tuple[int, ...]  # after each move; empty while the study is awaited
    study: Study | None = None  # the best line needs none

    @property
    def mistakes(self) -> dict[int, Mistake]:
        return {each.step: each for each in self.study.mistakes} if self.study else {}

    @property
    def luck(self) -> dict[int, Setback]:
        return {each.step: each for each in self.study.luck} if self.study else {}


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
    chart: Chart | None
    mistakes: tuple[int, ...]  # their steps
    luck: tuple[int, ...]
    counters: Markup
    cards: Cards
    remark: str
    announcement: str
    retry_url: str


def review_table(played: PlayedHole, line: Line, step: int, is_playing: bool) -> ReviewTable:
    hole = Hole.replay(played.hole.start, line.moves[:step])
    mistake, remark = line.mistakes.get(step), _remark(hole, line)
    whose = played.rival.shown_name if played.rival else _("Your play")
    best = played.game.bests[played.number - 1]
    fields = {"of": played.game_id, "attempt": played.attempt, "line": line.name, "step": step}
    return ReviewTable(
        url=hole_url(played, of=None, attempt=None),
        here=hole_url(played, line=line.name, step=step),
        # Once the notes have been shown, no step comes without them, whichever worker it reaches.
        fields=fields | {"notes": int(bool(line.reachable)), "playing": int(is_playing)},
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
        chart=Chart.of(line.reachable) if line.reachable else None,
        mistakes=tuple(line.mistakes),
        luck=tuple(line.luck),
        counters=pieces.counters(hole.position, number=played.number, holes=played.game.code.holes),
        cards=Cards.of(hole, line.moves[step : step + 1], False, mistake.better if mistake else ""),
        remark=remark,
        announcement=remark if mistake or not is_playing else "",
        retry_url=hole_url(played, "retry.show", moves=hole.moves, line=line.name, step=step),
    )


def _remark(hole: Hole, line: Line) -> str:
    position, step = hole.position, len(hole.moves)
    if step == len(line.moves):
        return sentences.full_stop(sentences.outcome(position.score))
    parts = [_move(position, step, line.moves[step])]
    if mistake := line.mistakes.get(step):
        parts += [
            _("It cost %(cost)s.", cost=format_number(mistake.cost)),
            _advice(position, mistake),
        ]
    if setback := line.luck.get(step):
        parts.append(_("It was a good move, but bad luck cost %(cost)s.", cost=setback.cost))
        parts.append(_hindsight(position, setback.better))
    return " ".join(parts)


def _move(position: Position, step: int, move: str) -> str:
    if move == DRAW:
        return _("Move %(number)s: draw.", number=step + 1)
    card = card_name(position.card_moved_by(move))
    return _("Move %(number)s: play the %(card)s.", number=step + 1, card=card)


def _advice(position: Position, mistake: Mistake) -> str:
    return " ".join(filter(None, (_better(position, mistake.better), _why(position, mistake))))


def _better(position: Position, run: str) -> str:
    if run == DRAW:
        return _("Better: draw.")
    if len(run) == 1:
        return _("Better: play the %(card)s.", card=card_name(position.card_moved_by(run)))
    cards = position.after(run).foundation[-len(run) :]
    return _("Better: play %(cards)s.", cards="–".join(card.corner for card in cards))


def _why(position: Position, mistake: Mistake) -> str:
    match mistake.why:
        case Why.LONGER_RUN:
            return _("That run is longer.")
        case Why.KEEPS_A_QUEEN:
            return _("That keeps a Queen for a King.")
        case Why.KEEPS_A_TWO:
            return _("That keeps a 2 for an Ace.")
        case Why.UNCOVERS:
            card = position.columns[PLAYS.index(mistake.better[0])][-2]
            return _("That uncovers the %(card)s.", card=card_name(card))
    return ""


def _hindsight(position: Position, move: str) -> str:
    if move == DRAW:
        return _("In hindsight: draw.")
    return _("In hindsight: play the %(card)s.", card=card_name(position.card_moved_by(move)))


@dataclass(frozen=True, kw_only=True)
class Note:
    url: str
    move: str
    advice: str
    cost: float


@dataclass(frozen=True, kw_only=True)
class NotesView:
    lost: float
    mistakes: tuple[Note, ...]
    luck: tuple[Note, ...]


def review_notes(played: PlayedHole, study: Study) -> NotesView:
    def before(step: int) -> Position:
        return played.hole.start.after(played.hole.moves[:step])

    def note(step: int, advice: str, cost: float) -> Note:
        move = _move(before(step), step, played.hole.moves[step])
        return Note(url=hole_url(played, step=step, notes=1), move=move, advice=advice, cost=cost)

    return NotesView(
        lost=study.lost,
        mistakes=tuple(note(m.step, _advice(before(m.step), m), m.cost) for m in study.mistakes),
        luck=tuple(
            note(step, _hindsight(before(step), better), cost) for step, cost, better in study.luck
        ),
    )


@dataclass(frozen=True, kw_only=True)
class Rival:
    url: str
    name: str
    score: int
    is_aided: bool


def rivals(played: PlayedHole, board: Leaderboard) -> list[Rival]:
    return [
        Rival(
            url=hole_url(played, of=entry.game_id),
            name=entry.player.shown_name,
            score=entry.scores[played.number - 1],
            is_aided=entry.is_aided,
        )
        for entry in board.entries
        if not entry.is_mine
    ]
