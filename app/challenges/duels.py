"""A challenge as one of its players sees it: the opponent, both games, and who has won."""

from collections.abc import Sequence
from typing import NamedTuple

from flask_babel import _
from sqlalchemy import Select, func, select
from sqlalchemy.orm import aliased, defer, joinedload

from app.challenges import models
from app.challenges.models import Challenge
from app.clubs.models.mates import Names
from app.core.engine.code import RoundCode
from app.database import HOUR_MS, db, now_ms
from app.database.model import intact
from app.models import queries
from app.models.games import IS_UNTOUCHED, SavedGame
from app.models.players import player_of

SHOWN = 20  # opponents in one round
ANSWERS_SHOWN, ANSWERS_KEPT_MS = 2, 14 * 24 * HOUR_MS  # on Today
ROUNDS_FOR_A_CLUB = 3


class Duel(NamedTuple):
    code: RoundCode
    opponent_id: int
    name: str  # as the visitor knows the opponent
    is_club_mate: bool
    is_sender: bool  # whether the invite was the visitor's
    is_stored: bool  # until it is, the opponent knows nothing of it
    mine: SavedGame | None  # the first attempts, once they are begun
    theirs: SavedGame | None

    @property
    def to_beat(self) -> int | None:
        return self.theirs.total if self.theirs else None

    @property
    def lead(self) -> int | None:
        """1 if the visitor has won, 0 for a tie and -1 if not, as the leaderboard ranks the two."""
        if not (self.mine and self.theirs) or None in (self.mine.total, self.theirs.total):
            return None
        mine, theirs = ((each.is_aided, sum(each.scores)) for each in (self.mine, self.theirs))
        return (mine < theirs) - (mine > theirs)

    @property
    def is_decided_by_help(self) -> bool:
        mine, theirs = self.mine, self.theirs
        return bool(self.lead and mine and theirs and mine.is_aided != theirs.is_aided)

    @property
    def verdict(self) -> str:
        if self.lead is None:
            return self._progress
        return {
            1: _("You beat %(name)s!", name=self.name),
            0: _("You tied with %(name)s.", name=self.name),
            -1: _("%(name)s beat you.", name=self.name),
        }[self.lead]

    @property
    def _progress(self) -> str:
        if not self.theirs:
            return _("%(name)s has not begun yet.", name=self.name)
        if self.theirs.is_finished and self.mine:
            return _("%(name)s has finished. Finish yours to see who won.", name=self.name)
        if self.theirs.is_finished:
            return _("%(name)s has finished. Your turn!", name=self.name)
        if self.code.holes == 1:
            return _("%(name)s is playing.", name=self.name)
        return _("%(name)s is on hole %(number)s.", name=self.name, number=len(self.theirs.moves))


def in_round(device: str, code: RoundCode) -> list[Duel]:
    """Those who invited the visitor come first, and then those who answered, the latest first."""
    query = _of(device).filter_by(code=code).order_by(Challenge.is_sender, Challenge.met_at.desc())
    stored = intact(db.session.scalars(query.limit(SHOWN)))
    opponents = {each.opponent_id for each in stored}
    opened = [
        Challenge(code=code, opponent=sender, opponent_id=sender.id, is_sender=False)
        for sender in models.senders(code)
        if sender.id not in opponents and device not in (each.id for each in sender.devices)
    ]
    return _duels(device, [*opened, *stored])


def answers(device: str) -> list[list[Duel]]:
    """For a few recent rounds, the duels in which the opponent's score is news to the visitor."""
    recent = _of(device).where(Challenge.met_at > now_ms() - ANSWERS_KEPT_MS)
    latest_first = recent.order_by(Challenge.met_at.desc()).limit(2 * SHOWN)
    by_round: dict[RoundCode, list[Duel]] = {}
    for duel in filter(_is_answer, _duels(device, intact(db.session.scalars(latest_first)))):
        by_round.setdefault(duel.code, []).append(duel)
    return list(by_round.values())[:ANSWERS_SHOWN]


def _is_answer(duel: Duel) -> bool:
    """Whoever opens an invite sees the sender's score, unless the sender finishes after them."""
    if not (duel.theirs and duel.theirs.finished_at):
        return False
    mine_at = duel.mine.finished_at if duel.mine else None
    return duel.is_sender or bool(mine_at and mine_at < duel.theirs.finished_at)


def regular(device: str, duels: Sequence[Duel]) -> Duel | None:
    """An opponent outside the visitor's clubs, with whom they have finished a few rounds."""
    if not (
        finished := {d.opponent_id: d for d in duels if d.lead is not None and not d.is_club_mate}
    ):
        return None
    query = select(Challenge.opponent_id).filter_by(player_id=player_of(device))
    for player_id in (Challenge.player_id, Challenge.opponent_id):
        game = aliased(SavedGame)
        is_theirs = (game.player_id == player_id) & (game.code == Challenge.code)
        query = query.join(game, is_theirs & game.counts & game.total.is_not(None))
    query = query.where(Challenge.opponent_id.in_(finished)).group_by(Challenge.opponent_id)
    return finished.get(db.session.scalar(query.having(func.count() >= ROUNDS_FOR_A_CLUB)) or 0)


def _of(device: str) -> Select[Challenge]:
    query = select(Challenge).filter_by(player_id=player_of(device))
    return query.options(joinedload(Challenge.opponent, innerjoin=True))


def _duels(device: str, challenges: Sequence[Challenge]) -> list[Duel]:
    if not challenges:
        return []
    codes, opponents = {c.code for c in challenges}, {c.opponent_id for c in challenges}
    whose = SavedGame.player_id.in_(opponents) | (SavedGame.player_id == player_of(device))
    query = select(SavedGame).where(SavedGame.code.in_(codes), whose, SavedGame.counts)
    games = queries.every(query.where(~IS_UNTOUCHED).options(defer(SavedGame.analyses)))
    theirs = {(saved.code, saved.player_id): saved for saved in games}
    mine = {saved.code: saved for saved in games if saved.player_id not in opponents}
    names = Names(device, opponents)
    duels = (
        Duel(
            code=each.code,
            opponent_id=each.opponent_id,
            name=names[each.opponent],
            is_club_mate=each.opponent_id in names.mates,
            is_sender=each.is_sender,
            is_stored=each in db.session,
            mine=mine.get(each.code),
            theirs=theirs.get((each.code, each.opponent_id)),
        )
        for each in challenges
    )
    return [duel for duel in duels if not any(map(_is_taken_off, (duel.mine, duel.theirs)))]


def _is_taken_off(saved: SavedGame | None) -> bool:
    """Whether the host has taken its score off the leaderboard."""
    return bool(saved and saved.is_finished and saved.total is None)
