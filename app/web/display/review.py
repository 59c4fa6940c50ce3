"""A closed hole, watched move by move or tried again."""

from typing import NamedTuple

from markupsafe import Markup

from app.engine.game import Game
from app.engine.hole import Hole
from app.solver.advice import Review, Slip
from app.store.leaderboard import Leaderboard
from app.store.reviews import PlayedHole
from app.web.display import links, pieces, wording
from app.web.display.charts import Chart
from app.web.display.links import hole_url
from app.web.display.sharing import Invitation
from app.web.display.table import Cards, Play, Reply
from app.web.display.wording import move_name, signed


class Line(NamedTuple):
    """The moves that are being watched."""

    name: str  # "played" or "best"
    moves: str
    review: Review


class Tab(NamedTuple):
    url: str
    label: str
    score: int
    is_current: bool


class ReviewTable(NamedTuple):
    url: str
    here: str
    game_id: int
    line: str
    step: int
    last: int
    is_playing: bool
    tabs: tuple[Tab, Tab]
    chart: Chart
    slip_steps: tuple[int, ...]
    is_slip: bool
    counters: Markup
    cards: Cards
    remark: str
    announcement: str
    retry_url: str


def review_table(played: PlayedHole, line: Line, step: int, is_playing: bool) -> ReviewTable:
    hole = Hole.replay(played.hole.start, line.moves[:step])
    slip = next((slip for slip in line.review.slips if slip.step == step), None)
    whose = played.rival.shown_name if played.rival else "Your line"
    best, remark = line.review.reachable[0], _remark(hole, line, slip)
    return ReviewTable(
        hole_url(played, of=None),
        hole_url(played, line=line.name, step=step),
        played.game_id,
        line.name,
        step,
        len(line.moves),
        is_playing,
        (
            Tab(hole_url(played), whose, played.hole.position.score, line.name == "played"),
            Tab(hole_url(played, line="best"), "Best line", best, line.name == "best"),
        ),
        Chart.of(line.review.reachable),
        tuple(slip.step for slip in line.review.slips),
        slip is not None,
        pieces.counters(played.number, hole.position.left, len(hole.position.stock)),
        Cards.of(hole, slip.better if slip else line.moves[step : step + 1], playable=False),
        remark,
        remark if slip or not is_playing else "",
        hole_url(played, "retry.show", moves=hole.moves, line=line.name, step=step),
    )


def _remark(hole: Hole, line: Line, slip: Slip | None) -> str:
    position, step = hole.position, len(hole.moves)
    if step == len(line.moves):
        return f"{wording.outcome(position.score)}: {signed(position.score)}."
    move = move_name(position, line.moves[step])
    if slip:
        better = move_name(position, slip.better)
        return f"In hindsight, move {step + 1} ({move}) cost {slip.cost}. Better: {better}."
    reachable = signed(line.review.reachable[step])
    return f"Next, move {step + 1} of {len(line.moves)}: {move}. Best still reachable: {reachable}."


class Moment(NamedTuple):
    url: str
    number: int
    move: str
    better: str
    cost: int


class Rival(NamedTuple):
    url: str
    name: str
    score: int


class ReviewPage(NamedTuple):
    table: ReviewTable
    invitation: Invitation
    number: int
    round_url: str
    slips: tuple[Moment, ...]
    hole_urls: tuple[str, ...]
    own_url: str  # while a rival is being watched
    rivals: tuple[Rival, ...]


def review_page(
    played: PlayedHole, line: Line, table: ReviewTable, board: Leaderboard
) -> ReviewPage:
    game, index = played.game, played.number - 1
    return ReviewPage(
        table,
        Invitation.to(game.code),
        played.number,
        links.round_url(game.code, 1 if played.rival else game.attempt),
        tuple(_moment(played, line, slip) for slip in line.review.slips),
        tuple(hole_url(played, number=n + 1) for n in range(played.open_holes)),
        hole_url(played, of=None) if played.rival else "",
        tuple(
            Rival(hole_url(played, of=entry.game_id), entry.player.shown_name, entry.scores[index])
            for entry in board.entries
            if not entry.is_mine
        ),
    )


def _moment(played: PlayedHole, line: Line, slip: Slip) -> Moment:
    before = played.hole.start.after(line.moves[: slip.step])
    made, better = move_name(before, line.moves[slip.step]), move_name(before, slip.better)
    return Moment(hole_url(played, step=slip.step), slip.step + 1, made, better, slip.cost)


class RetryTable(NamedTuple):
    play: Play
    number: int
    moves: str
    undone: str
    first_score: int
    best: int
    counters: Markup
    back: str


def retry_table(played: PlayedHole, game: Game, url: str, back: str, reply: Reply) -> RetryTable:
    hole = game.hole
    return RetryTable(
        Play.of(game, url, reply),
        played.number,
        hole.moves,
        hole.undone,
        played.hole.position.score,
        game.bests[played.number - 1],
        pieces.counters(played.number, hole.position.left, len(hole.position.stock)),
        back,
    )


class RetryPage(NamedTuple):
    table: RetryTable
    invitation: Invitation
