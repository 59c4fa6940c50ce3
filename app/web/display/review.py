"""A closed hole, watched move by move with the caddie's notes."""

from typing import NamedTuple

from markupsafe import Markup

from app.caddie.notes import Mistake, Why
from app.engine.hole import Hole
from app.engine.position import PLAYS, Position
from app.play.study import Study
from app.solver.advice import Slip
from app.store.leaderboard import Leaderboard
from app.store.reviews import PlayedHole
from app.web.display import links, pieces, wording
from app.web.display.charts import Chart
from app.web.display.links import hole_url
from app.web.display.sharing import Invitation
from app.web.display.table import Cards
from app.web.display.wording import move_name, plain, run_name


class Line(NamedTuple):
    """The moves that are being watched."""

    name: str  # "played" or "best"
    moves: str
    study: Study | None  # None until the caddie has been over them

    @property
    def mistakes(self) -> dict[int, Mistake]:
        return {each.step: each for each in self.study.mistakes} if self.study else {}

    @property
    def luck(self) -> dict[int, Slip]:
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
    whose = played.rival.shown_name if played.rival else "Your line"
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
            Tab(hole_url(played, step=step, line="best"), "Best line", best, line.name == "best"),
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
        return f"{wording.outcome(position.score)}."
    move = move_name(position, line.moves[step])
    if mistake := line.mistakes.get(step):
        return f"Move {step + 1} ({move}) cost {plain(mistake.cost)}. {_better(position, mistake)}"
    if slip := line.luck.get(step):
        return f"Move {step + 1} ({move}) was sound. {_hindsight(position, slip)}"
    return f"Next, move {step + 1} of {len(line.moves)}: {move}."


def _better(position: Position, mistake: Mistake) -> str:
    run = run_name(position, mistake.better)
    match mistake.why:
        case Why.LONGER_RUN:
            return f"Better: {run}, for a longer run."
        case Why.KEEPS_A_QUEEN:
            return f"Better: {run}, keeping a Queen for a King."
        case Why.KEEPS_A_TWO:
            return f"Better: {run}, keeping a 2 for an Ace."
        case Why.UNCOVERS:
            card = position.columns[PLAYS.index(mistake.better[0])][-2]
            return f"Better: {run}, uncovering the {card.name} in a taller column."
    return f"Better: {run}."


def _hindsight(position: Position, slip: Slip) -> str:
    return f"Bad luck cost {slip.cost}: only hindsight says {move_name(position, slip.better)}."


class Note(NamedTuple):
    url: str
    number: int
    move: str
    advice: str
    cost: float


class Notes(NamedTuple):
    lost: float
    mistakes: tuple[Note, ...]
    luck: tuple[Note, ...]


def review_notes(played: PlayedHole, study: Study) -> Notes:
    def before(step: int) -> Position:
        return played.hole.start.after(played.hole.moves[:step])

    def note(step: int, advice: str, cost: float) -> Note:
        move = move_name(before(step), played.hole.moves[step])
        return Note(hole_url(played, step=step, notes=1), step + 1, move, advice, cost)

    return Notes(
        study.lost,
        tuple(note(m.step, _better(before(m.step), m), m.cost) for m in study.mistakes),
        tuple(
            note(step, f"In hindsight: {move_name(before(step), better)}.", cost)
            for step, cost, better in study.luck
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
    notes: Notes | None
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
