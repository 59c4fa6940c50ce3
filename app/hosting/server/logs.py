"""Keeping secrets, and characters that a terminal would obey, out of the logs."""

import logging
import re
from typing import Any
from urllib.parse import quote

from flask.logging import default_handler
from gunicorn.glogging import Logger

# What follows the start of a club's or a transfer's address, or looks like a token anywhere else.
_TOKEN = re.compile(r"(?is)((?:transfer|/c|%2Fc)\W*?(?:/|%2F)).+|[\da-f]{20,}")


def _hidden(text: str) -> str:
    return _TOKEN.sub(r"\1[hidden]", text)


class SafeLogger(Logger):  # type: ignore[misc]
    def atoms(self, *request: Any) -> dict[str, Any]:
        atoms: dict[str, Any] = super().atoms(*request)
        return atoms | {"U": quote(_hidden(atoms["U"] or ""), "/[]", "latin-1", "replace")}


class SafeMessages(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        message = _hidden(record.getMessage())
        record.msg = "".join(each if each.isprintable() else quote(each) for each in message)
        record.args = ()
        return True


def filter_error_logs() -> None:
    for log in (default_handler, logging.getLogger("gunicorn.error")):
        log.addFilter(SafeMessages())
