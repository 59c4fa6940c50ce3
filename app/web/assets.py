"""Static files: compressed, and cached for good under an address that changes with them."""

from hashlib import sha256
from pathlib import Path

from flask import Flask, Response, send_from_directory
from flask_compress import Compress

from app.config import RESOURCES

FOLDER = RESOURCES / "static"
YEAR_SECONDS = 365 * 24 * 60 * 60


def init_app(app: Flask) -> None:
    # zstd, which would come first, makes a first visit 2 KB heavier.
    app.config["COMPRESS_ALGORITHM"] = ["br", "gzip"]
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
    with file:  # read whole, since Flask-Compress offers no gzip for a stream
        return Response(
            b"".join(file.iter_encoded()), content_type=file.content_type, headers=cached
        )
