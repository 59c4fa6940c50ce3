"""Static files: compressed, and cached for good under an address that changes with them."""

from datetime import timedelta
from hashlib import sha256
from pathlib import Path

from flask import Flask, Response, request
from flask_compress import Compress


def static_url_path(folder: Path) -> str:
    # One digest for the whole folder, so that relative imports and url()s need no rewriting.
    digest = sha256()
    for file in sorted(path for path in folder.rglob("*") if path.is_file()):
        digest.update(file.relative_to(folder).as_posix().encode() + file.read_bytes())
    return f"/static/{digest.hexdigest()[:10]}"


def init_app(app: Flask) -> None:
    app.config.update(SEND_FILE_MAX_AGE_DEFAULT=timedelta(days=365))
    # Above the defaults, which leave the heaviest table just over 3 KB.
    app.config.update(COMPRESS_LEVEL=9, COMPRESS_ZSTD_LEVEL=6)
    Compress(app)
    app.after_request(_mark_immutable)  # after Compress, so that it runs before it


def _mark_immutable(response: Response) -> Response:
    if request.endpoint == "static" and response.status_code == 200:
        response.cache_control.immutable = True
        # Nothing ever revalidates these, and on twenty small files the headers add up.
        for header in ("Content-Disposition", "ETag", "Expires", "Last-Modified"):
            del response.headers[header]
        # Flask-Compress offers no gzip for a stream, and these files are small.
        response.direct_passthrough = False
        response.make_sequence()
    return response
