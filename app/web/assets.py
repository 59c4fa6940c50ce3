"""Static files: made small, and cached for good under an address that changes with them."""

from hashlib import sha256
from pathlib import Path

import rcssmin
import rjsmin
from flask import Flask, Response, send_from_directory
from flask_compress import Compress

from app.config import RESOURCES

FOLDER = RESOURCES / "static"
YEAR_SECONDS = 365 * 24 * 60 * 60
# By folder. Comments and indentation would be a tenth of a first visit.
MINIFIERS = {"css": rcssmin.cssmin, "js": rjsmin.jsmin}


def init_app(app: Flask) -> None:
    # Brotli would take a tenth of a move's time, and zstd takes a quarter of that.
    app.config["COMPRESS_ALGORITHM"] = ["zstd", "br", "gzip"]
    Compress(app)
    app.add_url_rule(f"{url_path(FOLDER)}/<path:filename>", "static", send)


def url_path(folder: Path) -> str:
    # One digest for the whole folder, so that relative imports and url()s need no rewriting.
    digest = sha256()
    for file in sorted(path for path in folder.rglob("*") if path.is_file()):
        digest.update(file.relative_to(folder).as_posix().encode() + file.read_bytes())
    return f"/static/{digest.hexdigest()[:10]}"


def send(filename: str) -> Response:
    # Ranges are turned off, since Flask-Compress would compress the part that Flask had cut out.
    file = send_from_directory(FOLDER, filename, conditional=False)
    cached = {"Cache-Control": f"public, max-age={YEAR_SECONDS}, immutable"}
    minify = MINIFIERS.get(filename.partition("/")[0], bytes)
    with file:  # read whole, since Flask-Compress offers no gzip for a stream
        contents = minify(b"".join(file.iter_encoded()))
    return Response(contents, content_type=file.content_type, headers=cached)
