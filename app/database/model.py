"""What every model builds on: typed columns, and the one way in which damage is found.

SQLite keeps anything in any column. A query loads such a row all the same, so that it spoils no
other; `checked` then raises `Damaged`, and `intact` passes over it.
"""

import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from typing import Annotated, Any, ClassVar, Self, TypeVar

from sqlalchemy import BigInteger, Boolean, Dialect, Integer, MetaData, Text, TypeDecorator, inspect
from sqlalchemy.orm import DeclarativeBase, mapped_column
from sqlalchemy.types import TypeEngine

Time = Annotated[int, mapped_column(BigInteger)]  # milliseconds since 1970
END_OF_TIME = 10**14  # the year 5138. A later time is damage, and may be past any date.

log = logging.getLogger(__name__)


class Parsed(TypeDecorator[Any]):
    """A value that is stored as text. Text that does not parse is loaded as its ValueError."""

    impl = Text
    cache_ok = True
    should_evaluate_none = True

    def __init__(self, parse: Callable[[str], object], write: Callable[[Any], str | None] = str):
        super().__init__()
        self.parse, self.write = parse, write

    def process_bind_param(self, value: object, dialect: Dialect) -> str | None:
        return self.write(value)

    def process_result_value(self, value: object, dialect: Dialect) -> object:
        if not isinstance(value, str):
            return None if value is None else ValueError(f"{value!r} is not text")
        try:
            return self.parse(value)
        except ValueError as fault:
            return fault


class Flag(TypeDecorator[bool]):
    """A boolean. SQLAlchemy's own would read any junk in SQLite's integer column as true."""

    impl = Boolean
    cache_ok = True

    def load_dialect_impl(self, dialect: Dialect) -> TypeEngine[Any]:
        return Integer() if dialect.name == "sqlite" else Boolean()

    def process_result_value(self, value: Any, dialect: Dialect) -> Any:
        return bool(value) if value in (0, 1) else value


class Model(DeclarativeBase):
    """A change to a model needs a migration, and a test checks that the two agree."""

    type_annotation_map: ClassVar = {str: Text, bool: Flag}
    # SQLite can only alter a constraint that has a name.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )

    def checked(self) -> Self:
        """Only the columns that have been loaded are checked."""
        values, allowed = vars(self), _allowed_types(type(self))
        for name, value in values.items():
            if isinstance(value, ValueError):
                raise Damaged(self, value)
            if not isinstance(value, allowed.get(name, object)):
                raise Damaged(self, f"{name} holds the wrong kind of value")
        for name in _times(type(self)):
            if not 0 <= (values.get(name) or 0) < END_OF_TIME:
                raise Damaged(self, "a time is out of range")
        return self


@cache
def _times(model: type[Model]) -> list[str]:
    columns = inspect(model).columns.items()
    return [name for name, column in columns if isinstance(column.type, BigInteger)]


@cache
def _allowed_types(model: type[Model]) -> dict[str, tuple[type, ...]]:
    def of(kind: TypeEngine[Any]) -> type:
        return {Parsed: object, Flag: bool}.get(type(kind)) or kind.python_type

    return {
        name: (of(column.type), type(None)) if column.nullable else (of(column.type),)
        for name, column in inspect(model).columns.items()
    }


class Damaged(Exception):
    """A row that this program would never have written. It is left for a person to look at."""

    def __init__(self, row: Model, fault: object) -> None:
        self.row, key = row, ", ".join(map(str, inspect(row).identity or ()))
        log.error("Row %s of %s is unreadable: %s", key, row.__tablename__, fault)


M = TypeVar("M", bound=Model)


def intact(rows: Iterable[M]) -> list[M]:
    found = []
    for row in rows:
        with suppress(Damaged):
            found.append(row.checked())
    return found
