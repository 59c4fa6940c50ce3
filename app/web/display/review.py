"""A closed hole, watched move by move with the caddie's notes."""

from typing import NamedTuple

from flask_babel import _
from markupsafe import Markup

from app.caddie.notes import Mistake, Why
from app.engine.hole import Hole
from app.engine.position import DRAW, PLAYS, Position
from app.play.study import Study
from app.solver.advice import Setback
from app.store.leaderboard import Leaderboard
from app.store.reviews import PlayedHole
from app.web.display import links, pieces, sentences
from app.web.display.charts import Chart
from app.web.display.labels import card_name, format_number
from app.web.display.links import hole_url
from app.web.display.sharing import Invitation
from app.web.display.table import Cards


class Line(NamedTuple):
    """The moves that are being watched."""

    name: str  # "played" or "best"
    moves: str
    study: Study | None  # None until the caddie has been over them

    @property
    def mistakes(self) -> dict[int, Mistake]:
        return {each.step: each for each in self.study.mistakes} if self.study else {}

    @property
    def luck(self) -> dict[int, Setback]:
        return {each.step: each for each in self.study.luck} if self.study else {}


class Tab(NamedTuple):
    url: str
    label: str
    score: int
    is_current: bool


class ReviewTable(NamedTuple):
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
    whose = played.rival.shown_name if played.rival else _("Your line")
    best = played.game.bests[played.number - 1]
    fields = {"of": played.game_id, "attempt": played.attempt, "line": line.name, "step": step}
    return ReviewTable(
        hole_url(played, of=None, attempt=None),
        hole_url(played, line=line.name, step=step),
        # Once the notes have been shown, no step comes without them, whichever worker it reaches.
        fields | {"notes": int(line.study is not None), "playing": int(is_playing)},
        step,
        len(line.moves),
        is_playing,
        (
            Tab(
                hole_url(played, step=step), whose, played.hole.position.score, line.name != "best"
            ),
            Tab(
                hole_url(played, step=step, line="best"), _("Best line"), best, line.name == "best"
            ),
        ),
        Chart.of(line.study.reachable) if line.study else None,
        tuple(line.mistakes),
        tuple(line.luck),
        pieces.counters(played.number, hole.position.left, len(hole.position.stock)),
        Cards.of(hole, line.moves[step : step + 1], False, mistake.better if mistake else ""),
        remark,
        remark if mistake or not is_playing else "",
        hole_url(played, "retry.show", moves=hole.moves, line=line.name, step=step),
    )


def _remark(hole: Hole, line: Line) -> str:
    position, step = hole.position, len(hole.moves)
    if step == len(line.moves):
        return sentences.outcome(position.score)
    parts = [_move(position, step, line.moves[step])]
    if mistake := line.mistakes.get(step):
        parts += [
            _("It cost %(cost)s.", cost=format_number(mistake.cost)),
            _advice(position, mistake),
        ]
    if setback := line.luck.get(step):
        parts.append(_("It was sound, but bad luck cost %(cost)s.", cost=setback.cost))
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


class Note(NamedTuple):
    url: str
    move: str
    advice: str
    cost: float


class NotesView(NamedTuple):
    lost: float
    mistakes: tuple[Note, ...]
    luck: tuple[Note, ...]


def review_notes(played: PlayedHole, study: Study) -> NotesView:
    def before(step: int) -> Position:
        return played.hole.start.after(played.hole.moves[:step])

    def note(step: int, advice: str, cost: float) -> Note:
        move = _move(before(step), step, played.hole.moves[step])
        return Note(hole_url(played, step=step, notes=1), move, advice, cost)

    return NotesView(
        study.lost,
        tuple(note(m.step, _advice(before(m.step), m), m.cost) for m in study.mistakes),
        tuple(
            note(step, _hindsight(before(step), better), cost) for step, cost, better in study.luck
        ),
    )


class Rival(NamedTuple):
    url: str
    name: str
    score: int
    is_aided: bool


class ReviewPage(NamedTuple):
    table: ReviewTable
    invitation: Invitation
    number: int
    round_url: str
    is_best_line: bool
    notes: NotesView | None
    notes_url: str  # this page, once the notes are ready
    notes_alone_url: str
    hole_urls: tuple[str, ...]
    own_url: str  # while a rival is being watched
    rivals: tuple[Rival, ...]


def review_page(
    played: PlayedHole, line: Line, table: ReviewTable, board: Leaderboard
) -> ReviewPage:
    return ReviewPage(
        table,
        Invitation.to(played.game.code, attempt=played.attempt),
        played.number,
        links.round_url(played.game.code, played.attempt),
        line.name == "best",
        review_notes(played, line.study) if line.study else None,
        hole_url(played, step=table.step, notes=1),
        hole_url(played, "review.notes"),
        tuple(hole_url(played, number=n + 1) for n in range(played.open_holes)),
        hole_url(played, of=None) if played.rival else "",
        tuple(
            Rival(
                hole_url(played, of=entry.game_id),
                entry.player.shown_name,
                entry.scores[played.number - 1],
                entry.is_aided,
            )
            for entry in board.entries
            if not entry.is_mine
        ),
    )
