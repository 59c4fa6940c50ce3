"""The environment, read once and checked. docs/settings.md documents every setting."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cache
from importlib.metadata import version
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from click import BOOL, BadParameter, ClickException
from psycopg import ProgrammingError
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

# A wheel carries templates, translations, static files and migrations in the package. A checkout
# keeps them beside it, and must read those: an editable install holds stale copies.
_PACKAGE = Path(__file__).resolve().parent
RESOURCES = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

VERSION = version("golf-solitaire")
MIN_KEY_LENGTH = 32
DATABASE_TIMEOUT_SECONDS = 3  # less than the page waits for a reply, so that players see the 503
COOKIE_LIFETIME = timedelta(days=400)  # the most that browsers allow


class SetupError(ClickException):
    """Something the operator has to put right. The message says what, and how."""


@dataclass(frozen=True)
class Settings:
    data_dir: Path
    database_url: URL = field(repr=False)
    secret_key: str = field(repr=False)
    secret_key_file: Path | None
    old_secret_keys: tuple[str, ...] = field(repr=False)
    public_url: str  # without a trailing slash; empty when each request's own address will do
    trusted_proxies: int
    rate_limits: bool
    workers: int
    access_log: bool
    password: str = field(default="", repr=False)  # empty unless the site is private
    frame_ancestors: tuple[str, ...] = ()

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> "Settings":
        # Compose files often pass a setting on as an empty string, which means "not set".
        env = {name: value.strip() for name, value in environment.items() if value.strip()}
        data_dir = Path(env.get("GOLF_DATA_DIR", "data")).expanduser().resolve()
        key_file = env.get("GOLF_SECRET_KEY_FILE")
        if key_file and "GOLF_SECRET_KEY" in env:
            raise SetupError("Set GOLF_SECRET_KEY or GOLF_SECRET_KEY_FILE, not both.")
        return cls(
            data_dir=data_dir,
            database_url=_database_url(env.get("DATABASE_URL"), data_dir),
            secret_key=_secret_key(env.get("GOLF_SECRET_KEY", "")),
            secret_key_file=Path(key_file).expanduser() if key_file else None,
            old_secret_keys=tuple(env.get("GOLF_OLD_SECRET_KEYS", "").split()),
            public_url=_public_url(env.get("GOLF_PUBLIC_URL", "")),
            trusted_proxies=_number(env, "GOLF_TRUSTED_PROXIES", 0, range(10)),
            rate_limits=_switch(env, "GOLF_RATE_LIMITS", "on"),
            workers=_number(env, "GOLF_WORKERS", 2, range(1, 65)),
            access_log=_switch(env, "GOLF_ACCESS_LOG", "off"),
            password=_password(env, environment),
            frame_ancestors=_frame_ancestors(env.get("GOLF_FRAME_ANCESTORS", "")),
        )


@cache
def sqlite_file(url: URL) -> Path | None:
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def _database_url(text: str | None, data_dir: Path) -> URL:
    if text is None:
        return URL.create("sqlite", database=str(data_dir / "golf.sqlite3"))
    with suppress(ArgumentError, ProgrammingError, ValueError):
        if not text.startswith("sqlite"):
            return _postgres_url(text)
        if (file := make_url(text).database) and file != ":memory:":
            return URL.create("sqlite", database=str(Path(file).resolve()))
    # The value may hold a password, so the message does not repeat it.
    raise SetupError(
        "DATABASE_URL must look like postgresql://user:password@host/name or sqlite:////path/file."
    )


def _postgres_url(text: str) -> URL:
    """libpq reads it, as it does for psql. SQLAlchemy cannot read every such address."""
    address = re.sub(r"^postgres(ql)?(\+\w+)?:", "postgresql:", text)
    # People paste a password as it is. libpq would take a part of it for the host, and print that.
    password = r"^(postgresql://[^:/@?\[]*:)(?!\d+[/,?])(.*?)(?=@[\w.,:%\[\]-]*([/?]|$))"
    address = re.sub(password, lambda found: found[1] + quote(unquote(found[2]), safe=""), address)
    options = {name: str(value) for name, value in conninfo_to_dict(address).items()}
    if not re.fullmatch(r"[\d,]*", options.get("port", "")):
        raise ValueError("the port is no number")
    return URL.create(
        "postgresql+psycopg",
        username=options.pop("user", None),
        password=options.pop("password", None),
        host=options.pop("host", None),
        database=options.pop("dbname", None),
        query={"conninfo": make_conninfo("", **options)},
    )


def _secret_key(key: str) -> str:
    if key and (len(key) < MIN_KEY_LENGTH or len(key.split()) > 1):
        raise SetupError(f"GOLF_SECRET_KEY must be {MIN_KEY_LENGTH} characters or more, no spaces.")
    return key


def _password(env: Mapping[str, str], with_empty: Mapping[str, str]) -> str:
    named = [name for name in ("GOLF_PASSWORD", "GOLF_PASSWORD_FILE") if name in with_empty]
    if named and not any(name in env for name in named):
        raise SetupError(
            f"{named[0]} is set but empty, which would leave the site open to all. Unset it if you "
            "want that. In Compose's .env, a value with $ or # needs single quotes."
        )
    file = env.get("GOLF_PASSWORD_FILE")
    if file is None:
        return env.get("GOLF_PASSWORD", "")
    if "GOLF_PASSWORD" in env:
        raise SetupError("Set GOLF_PASSWORD or GOLF_PASSWORD_FILE, not both.")
    try:
        password = Path(file).expanduser().read_text(encoding="utf-8-sig").strip()
    except (OSError, UnicodeError) as error:
        raise SetupError(f"GOLF_PASSWORD_FILE cannot be read: {error}") from None
    if not password:
        raise SetupError("GOLF_PASSWORD_FILE is empty, which would leave the site open to all.")
    return password


def _frame_ancestors(text: str) -> tuple[str, ...]:
    sites = tuple(site.rstrip("/").lower() for site in text.replace(",", " ").split())
    for site in sites:
        if not re.fullmatch(r"(https?://)?(\*\.)?[a-z\d.-]+(:(\d{1,5}|\*))?", site, re.ASCII):
            raise SetupError(
                f"GOLF_FRAME_ANCESTORS must list sites like https://home.example.org, not {site!r}."
            )
    return sites


def _public_url(text: str) -> str:
    pattern = r"(?i)https?://([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?(/[\w.~-]+)*/?"
    if text and not re.fullmatch(pattern, text, re.ASCII):
        raise SetupError(f"GOLF_PUBLIC_URL must look like https://example.org/golf, not {text!r}.")
    url = urlsplit(text)
    return url._replace(netloc=url.netloc.lower()).geturl().rstrip("/")


def _number(env: Mapping[str, str], name: str, default: int, allowed: range) -> int:
    text = env.get(name, str(default))
    if text not in map(str, allowed):
        raise SetupError(f"{name} must be from {allowed[0]} to {allowed[-1]}, not {text!r}.")
    return int(text)


def _switch(env: Mapping[str, str], name: str, default: str) -> bool:
    text = env.get(name, default)
    try:
        return bool(BOOL(text))
    except BadParameter:
        raise SetupError(f"{name} must be on or off, not {text!r}.") from None
