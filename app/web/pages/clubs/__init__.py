"""Clubs: founding one, its page, who is in it, and what its organiser can do."""

from app.web.pages.clubs import claims, founding, managing, page
from app.web.pages.clubs.common import blueprint

__all__ = ["blueprint", "claims", "founding", "managing", "page"]
