"""Players and their devices. A player has no row until they change something."""

from hashlib import sha256
from typing import Annotated, Any

from sqlalchemy import (
    BindParameter,
    Column,
    ForeignKey,
    ScalarSelect,
    Text,
    bindparam,
    delete,
    select,
    tuple_,
)
from sqlalchemy.orm import Mapped, mapped_column, relationship

from app.core.names import given_name
from app.database import db, now_ms
from app.database.model import Model, Time
from app.database.snapshots import once_per_snapshot

PlayerId = Annotated[int, mapped_column(ForeignKey("players.id", ondelete="CASCADE"), index=True)]

DELETED_MS = 60 * 60 * 1000  # longer than any request can be on its way


class DataDeleted(Exception):
    """The request left its browser before "Delete my data" gave that a new id."""


class Player(Model):
    __tablename__ = "players"
    __table_args__ = ({"sqlite_autoincrement": True},)  # or a deleted row's id would be used again

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str | None]
    right_in_a_row: Mapped[int] = mapped_column(default=0, server_default="0")  # drills, up to now
    most_in_a_row: Mapped[int] = mapped_column(default=0, server_default="0")
    wins_in_a_row: Mapped[int] = mapped_column(default=0, server_default="0")  # of quick deals
    devices: Mapped[list["Device"]] = relationship(passive_deletes="all")

    @staticmethod
    @once_per_snapshot
    def of(device: str) -> "Player | None":
        return db.session.scalar(_PLAYER, {"device": device})

    @classmethod
    def get_or_create(cls, device: str) -> "Player":
        """Call this in the transaction that needs the player, so that nothing can delete them."""
        if player := cls.of(device):
            return player
        if DeletedDevice.has(device):
            raise DataDeleted
        db.session.add(player := cls(name=None, devices=[Device(id=device)]))
        db.session.flush()
        return player

    @property
    def given_name(self) -> str:
        return given_name(self.id)

    @property
    def shown_name(self) -> str:
        return self.name or self.given_name

    def count_answer(self, *, is_right: bool) -> None:
        self.right_in_a_row = self.right_in_a_row + 1 if is_right else 0
        self.most_in_a_row = max(self.most_in_a_row, self.right_in_a_row)

    def delete(self) -> None:
        """The database deletes all of their rows in other tables with them."""
        db.session.execute(delete(Player).filter_by(id=self.id))


class Device(Model):
    """A browser, known by the id in its cookie. Several can belong to one player."""

    __tablename__ = "devices"

    id: Mapped[str] = mapped_column(primary_key=True)
    player_id: Mapped[PlayerId]


class DeletedDevice(Model):
    """A request that was on its way during "Delete my data" must not store that data again."""

    __tablename__ = "deleted_devices"

    id_hash: Mapped[str] = mapped_column(primary_key=True)
    deleted_at: Mapped[Time]

    @classmethod
    def has(cls, device: str) -> bool:
        return db.session.get(cls, hashed(device)) is not None

    @classmethod
    def note(cls, device: str) -> None:
        db.session.execute(delete(cls).where(cls.deleted_at < now_ms() - DELETED_MS))
        db.session.merge(cls(id_hash=hashed(device), deleted_at=now_ms()))


def player_of(device: str | BindParameter[str]) -> ScalarSelect[int]:
    """The id of that device's player, for use inside another query."""
    return select(Device.player_id).where(Device.id == device).scalar_subquery()


# Building a statement costs more than running it, so the busiest ones are built once, with these.
DEVICE = bindparam("device", type_=Text)
MY_ID = player_of(DEVICE)
_PLAYER = select(Player).where(Player.id == MY_ID)


def hashed(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def owner_columns() -> list[Column[Any]]:
    """Every column that names a player. Merging and the download take in all of their tables."""
    keys = (key for table in Model.metadata.sorted_tables for key in table.foreign_keys)
    return [key.parent for key in keys if key.column.table is Player.__table__]


def drop_twins(model: type[Model], player_id: int, into: int, owner: str = "player_id") -> None:
    """Before a merge, delete the player's rows whose primary key would then be taken."""
    table = model.__table__
    rest = [column for column in table.primary_key if column.name != owner]
    taken = select(*rest).where(table.c[owner] == into).correlate(None)
    theirs = delete(model).where(table.c[owner] == player_id)
    db.session.execute(theirs.where(tuple_(*rest).in_(taken)))
