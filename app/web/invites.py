"""An invite is a round's link that carries its sender, who is a player or a club.

Its token is the start of a secret of the sender's, by which the row is found, and then a signature
of the round's code. So making one stores nothing, and it says nothing about any other round.
"""

import hmac
import re

from flask import request, session, url_for
from sqlalchemy import or_, select
from sqlalchemy.orm import InstrumentedAttribute

from app.core.engine.code import RoundCode
from app.database import db
from app.web import links, visitor

FIELD = "from"
START, SIGNATURE = 8, 12  # hex digits
KEPT = 8  # in the cookie


def sign(code: RoundCode, secret: str) -> str:
    signature = hmac.new(secret.encode(), f"invite {code}".encode(), "sha256").hexdigest()
    return secret[:START] + signature[:SIGNATURE]


def query(token: str) -> str:
    return f"?{FIELD}={token}" if token else ""


def invite_url(code: RoundCode, secret: str) -> str:
    return links.share_url(code) + query(sign(code.whole, secret))


def own_invite(code: RoundCode) -> str:
    return invite_url(code, visitor.device())


def own_qr_url(code: RoundCode) -> str:
    return url_for("starting.qr", code=code) + query(sign(code.whole, visitor.device()))


def token_in(text: str) -> str:
    """The token in an address or a message, if any, whatever a chat has stuck on to it."""
    found = re.search(rf"\b{FIELD}=([0-9a-f]{{{START + SIGNATURE}}})", text.lower())
    return found[1] if found else ""


def requested() -> str:
    return token_in(request.query_string.decode("ascii", "replace"))


def opened_invite(code: RoundCode) -> str:
    """The round's link, with any sender that this request's address has."""
    return links.share_url(code) + query(requested())


def note_opened(code: RoundCode) -> None:
    """A GET stores no row, so the cookie keeps the latest invites that this browser has opened."""
    if opened := requested():
        earlier = [each for each in session.get("invites", ()) if each != [str(code), opened]]
        session["invites"] = [*earlier, [str(code), opened]][-KEPT:]


def senders(code: RoundCode, secrets: InstrumentedAttribute[str]) -> list[str]:
    """Those of the column's secrets that signed an invite which was opened, the latest first."""
    opened = [token for its_code, token in session.get("invites", ()) if its_code == str(code)]
    starts = [secrets.between(each[:START], each[:START] + "z") for each in opened]
    found = db.session.scalars(select(secrets).where(or_(*starts))) if opened else ()
    signed = {sign(code, secret): secret for secret in found}
    return [signed[each] for each in reversed(opened) if each in signed]
