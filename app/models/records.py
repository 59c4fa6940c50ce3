"""Which games are compared with which. A result and Your rounds both go by these definitions."""

from sqlalchemy import ScalarSelect, Select, func

from app.core.engine.rules import Rules
from app.models.games import UNCOMPARED, SavedGame


def category_of(rules: Rules, holes: int) -> str:
    """Games are compared with others of the same rules and length."""
    return f"{rules} {holes}"


def in_statistics(games: Select[SavedGame]) -> Select[SavedGame]:
    """Finished first attempts, apart from courses, whose holes are chosen to be easy or hard."""
    # The range passes over a damaged value, which SQLite would add up with the rest.
    finished = games.where(SavedGame.counts, SavedGame.to_par.between(-999, 999))
    return finished.where(SavedGame.category != UNCOMPARED)


def best_round(games: Select[SavedGame], category: str | None) -> ScalarSelect[int | None]:
    """The best score against par that was made without help, in that category."""
    alike = in_statistics(games).filter_by(category=category, is_aided=False)
    return alike.with_only_columns(func.min(SavedGame.to_par)).scalar_subquery()
