"""A finished round."""

from dataclasses import dataclass

from app.engine.game import Game
from app.store.live_leaderboard import Snapshot
from app.web.display import sentences


@dataclass(frozen=True, kw_only=True)
class Verdict:
    against_par: str
    is_good: bool
    is_perfect: bool
    is_aided: bool
    is_practice: bool
    is_removed: bool

    @classmethod
    def of(cls, game: Game, snapshot: Snapshot) -> "Verdict":
        total, par = game.round.total, sum(game.pars)
        return cls(
            against_par=sentences.against_par(total - par),
            is_good=total <= par,
            is_perfect=total == sum(game.bests),
            is_aided=game.is_aided,
            is_practice=game.is_practice,
            is_removed=not (snapshot.round.mine or game.is_practice),
        )
