"""Who has played against whom. Each challenge is two rows, one for each of its players."""

from sqlalchemy import ForeignKey, Index, delete, select
from sqlalchemy.orm import Mapped, mapped_column, relationship

from app.core.engine.code import RoundCode
from app.database import db, now_ms
from app.database.model import Model, Time
from app.models.columns import CODE
from app.models.players import Device, Player, drop_twins
from app.web import invites


class Challenge(Model):
    __tablename__ = "challenges"
    __table_args__ = (Index(None, "player_id", "met_at"),)

    player_id: Mapped[int] = mapped_column(
        ForeignKey("players.id", ondelete="CASCADE"), primary_key=True
    )
    code: Mapped[RoundCode] = mapped_column(CODE, primary_key=True)
    opponent_id: Mapped[int] = mapped_column(
        ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, index=True
    )
    is_sender: Mapped[bool]  # whether the invite was this player's
    met_at: Mapped[Time]

    opponent: Mapped[Player] = relationship(foreign_keys=opponent_id)


def senders(code: RoundCode) -> list[Player]:
    """The players whose invites to this round the visitor has opened, the latest first."""
    players = map(Player.of, invites.senders(code, Device.id))
    return list(dict.fromkeys(filter(None, players)))


def accept(player_id: int, code: RoundCode) -> None:
    """Store those challenges, so that their senders see them too. Call this in a transaction."""
    for sender in senders(code):
        stored = select(Challenge).filter_by(player_id=player_id, code=code, opponent_id=sender.id)
        if sender.id != player_id and not db.session.scalar(stored):
            for one, other in ((player_id, sender.id), (sender.id, player_id)):
                challenge = Challenge(player_id=one, code=code, opponent_id=other, met_at=now_ms())
                challenge.is_sender = one == sender.id
                db.session.add(challenge)


def settle_merge(player_id: int, into: int) -> None:
    """Nobody plays against themselves, or against one opponent twice in a round."""
    both = player_id, into
    between = Challenge.player_id.in_(both) & Challenge.opponent_id.in_(both)
    db.session.execute(delete(Challenge).where(between))
    for column in ("player_id", "opponent_id"):
        drop_twins(Challenge, player_id, into, column)
