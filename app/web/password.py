"""A private site: one password, asked once in each browser."""

import hmac
import unicodedata

from flask import (
    Blueprint,
    abort,
    current_app,
    flash,
    redirect,
    render_template,
    request,
    session,
    url_for,
)
from flask.typing import ResponseReturnValue
from flask_babel import _
from werkzeug.exceptions import TooManyRequests

from app.web import addresses, htmx, limits, visitor

blueprint = Blueprint("password", __name__)

# They are the same for everyone, and browsers and monitors ask for them without a cookie.
PUBLIC = (
    "password.enter",
    "web.favicon",
    "web.health",
    "web.manifest",
    "web.preview",
    "web.worker",
    "static",
)


@blueprint.before_app_request
def require_password() -> ResponseReturnValue | None:
    if request.endpoint in PUBLIC or _is_admitted():
        return None
    if htmx.is_asking():
        abort(403, _("This site is private, and needs its password before you can go on."))
    # At the address that was opened, which the visitor can still copy or send to another browser.
    return _form(
        url_for("rounds.home") if request.method == "POST" else addresses.current_url()
    ), 403


@blueprint.route("/enter", methods=["GET", "POST"])
def enter() -> ResponseReturnValue:
    back = addresses.return_url()
    if request.method != "POST":  # a reload, after too many guesses
        return redirect(back)
    guess = _password_hashes(request.form.get("password", ""))[0]
    try:
        # Checked first, or someone past the limit could still tell a right guess from a wrong one.
        limits.check(limits.GUESSES)
        if hmac.compare_digest(guess, _password_hashes()[0]):
            session["admitted"] = guess
        else:
            limits.hit(limits.GUESSES)
            flash(_("That is not the password. Capitals matter."))
    except TooManyRequests as error:  # on the form, which knows the link that was opened
        return _form(back, error.description), 429, {"Retry-After": str(error.retry_after)}
    return redirect(back, 303)


def _form(back: str, error: str = "") -> str:
    visitor.renew_cookie()
    return render_template("web/password.html", back=back, error=error)


def _is_admitted() -> bool:
    hashes = _password_hashes()
    if session.get("admitted") in hashes[1:]:  # the secret key has been rotated
        session["admitted"] = hashes[0]
    return session.get("admitted") == hashes[0]


def _password_hashes(guess: str | None = None) -> list[str]:
    """What the cookie holds in place of the password: one for each secret key, the newest first."""
    config = current_app.config
    password = config["SETTINGS"].password if guess is None else guess
    # A phone may add a space after the password, curl a quote, or type a full-width letter.
    plain = " ".join(unicodedata.normalize("NFKC", password).replace("’", "'").split())
    message = f"password:{plain}".encode(errors="replace")
    keys = (config["SECRET_KEY"], *config["SECRET_KEY_FALLBACKS"])
    return [hmac.new(key.encode(), message, "sha256").hexdigest()[:32] for key in keys]
