"""A new club."""

from sqlalchemy import insert, select

from app.play.clubs import roster
from app.play.clubs.club import Club
from app.play.clubs.ledger import Ledger
from app.store import players
from app.store.clubs import ledgers, of_player, rows
from app.store.database import now_ms, transaction
from app.store.tables import clubs


def found(club: Club, device: str, founder_name: str) -> None:
    """Nothing happens if a club has this token already."""
    with transaction() as connection:
        if connection.scalar(select(clubs.c.id).filter_by(token=club.token)):
            return
        player = players.find_or_create(connection, device)
        of_player.ensure_below_limit(connection, player.id)
        added = insert(clubs).values(rows.club_columns(club)).returning(clubs.c.id)
        empty = Ledger(club._replace(id=connection.execute(added).scalar_one()), (), {}, {}, (), {})
        ledger = roster.join(empty, player.id, founder_name, now_ms())
        for table, new in rows.ledger_rows(ledger).items():
            ledgers.save_rows(connection, table, ledger.club.id, [], new)
