"""A club's round as its members play it, for points. To anyone else it is an ordinary round."""

from flask_babel import _

from app.clubs.models.club import Club
from app.clubs.models.week import Week
from app.clubs.pages import access, this_week
from app.core.engine.game import Game
from app.models.games import SavedGame
from app.ways.way import Friends, Way


class ClubWeek(Way):
    summary_template = "ways/club_week.html"
    shows_strangers = False
    has_places = False  # a club ranks its own members, by its own rules
    leads_to_rematch = False

    def __init__(self, week: Week) -> None:
        super().__init__(week.round.code)
        self.week, self.club_id = week, week.club.id

    @property
    def title(self) -> str:
        return self.week.title

    @property
    def public_title(self) -> str:
        return super().title

    def _is_contested(self) -> bool:
        return True

    def price_of(self, press: str, game: Game) -> str:
        if self.week.round.counts_aided:
            return _("Your club counts it all the same.")
        return _("A round with help does not count for your club.")

    @property
    def aided_heading(self) -> tuple[str, str]:
        heading, reason = super().aided_heading
        is_counted = self.week.round.counts_aided
        return heading, _("Your club counts these like any other") if is_counted else reason

    def warning(self) -> str:
        week = self.week.caught_up()
        return this_week.warning(week, access.my_id()) if week else ""

    def inviting_club(self) -> Club | None:
        return None

    @property
    def text_to_share(self) -> str:
        return f"{self.title}\n{self.link_to_paste}"

    def summary_values(self, saved: SavedGame) -> dict[str, object]:
        note = this_week.points_note(self.week, saved)
        return super().summary_values(saved) | {"club": self.week.club, "points_note": note}

    def friends(self) -> Friends:
        me = self.week.club.member_of(access.my_id())
        return Friends(week=self.week, me=me) if me else Friends()

    @property
    def link_to_paste(self) -> str:
        return this_week.link(self.week.club)
