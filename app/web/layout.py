"""The values of templates/shared/base.html, which every page extends."""

from app.database import now_ms
from app.web import labels, language, visitor
from app.web.forms import KindForm


def layout() -> dict[str, object]:
    """These values come from the cookie and the request, and none from the database."""
    return {
        "preferences": visitor.preferences(),
        "language": language.language(),
        "languages": language.NAMES,
        "locale": language.current_locale(),
        "hour_cycle": labels.hour_cycle(),
        "zone": visitor.zone(),
        "now_ms": now_ms(),
        "has_damaged_cookie": visitor.has_damaged_cookie(),
        "new_round_form": KindForm.as_last_chosen(),
    }
