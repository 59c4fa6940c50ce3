"""Opening the installation that the environment describes, for a command to work on."""

from collections.abc import Iterator
from contextlib import contextmanager

from app.config import Settings, SetupError, sqlite_file
from app.data_folder import existing_keys
from app.store import database
from app.store.schema import require_current


@contextmanager
def existing_installation(any_schema: bool = False) -> Iterator[Settings]:
    """As it stands. A mistyped folder is an error, not a new database or a new key."""
    settings = Settings.from_environment()
    file = sqlite_file(settings.database_url)
    if file and not file.exists():
        raise SetupError(f"There is no database at {file}. Check GOLF_DATA_DIR.")
    if not existing_keys(settings):
        raise SetupError(
            f"There is no secret key in {settings.data_dir}. Run this with the same GOLF_DATA_DIR "
            "and GOLF_SECRET_KEY as the server."
        )
    with opened(settings):
        if not any_schema:
            require_current(database.db.engine)
        yield settings


@contextmanager
def opened(settings: Settings) -> Iterator[None]:
    """The database, with an outage reported as something that the operator can put right."""
    try:
        with database.opened(settings.database_url):
            yield
    except database.ERRORS as error:
        if not database.is_outage(error):
            raise
        file = sqlite_file(settings.database_url)
        check = f"that {file.parent} is on a local disk with room" if file else "DATABASE_URL"
        raise SetupError(
            f"The database cannot be used: {database.reason(error)}\nCheck {check}."
        ) from None
