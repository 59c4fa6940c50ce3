"""Links that join another device to a player: brief transfer links, lasting recovery links."""

import secrets
from math import ceil

from sqlalchemy import delete, false, select
from sqlalchemy.orm import Mapped, mapped_column, relationship

from app.database import db, now_ms
from app.database.model import Model, Time
from app.models.players import Player, PlayerId, hashed, player_of

MINUTES = 15
NEVER_MS = 2**62


class Transfer(Model):
    __tablename__ = "transfers"

    token_hash: Mapped[str] = mapped_column(primary_key=True)
    player_id: Mapped[PlayerId]
    expires_at: Mapped[Time]
    accepted_by: Mapped[str | None]  # a device
    is_lasting: Mapped[bool] = mapped_column(server_default=false())  # a recovery link

    player: Mapped[Player] = relationship()

    @classmethod
    def offer(cls, player: Player, *, is_lasting: bool) -> str:
        """A new token. It cancels the player's earlier one of the same kind."""
        token = secrets.token_hex(16)
        expires_at = NEVER_MS if is_lasting else now_ms() + MINUTES * 60_000
        link = {"player_id": player.id, "is_lasting": is_lasting}
        db.session.execute(delete(cls).where(cls.expires_at <= now_ms()))
        db.session.execute(delete(cls).filter_by(**link))
        db.session.add(cls(**link, token_hash=hashed(token), expires_at=expires_at))
        return token

    @classmethod
    def find(cls, token: str) -> "Transfer | None":
        unexpired = select(cls).where(cls.expires_at > now_ms())
        return db.session.scalar(unexpired.filter_by(token_hash=hashed(token)))

    @property
    def is_usable(self) -> bool:
        return self.is_lasting or self.accepted_by is None

    @property
    def minutes_left(self) -> int:
        return ceil((self.expires_at - now_ms()) / 60_000)


def has_recovery_link(device: str) -> bool:
    query = select(Transfer).filter_by(is_lasting=True, player_id=player_of(device))
    return db.session.scalar(query) is not None
