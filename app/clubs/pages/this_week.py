"""The open round: who is playing it, the text for the chat, and what a score did in it."""

from collections.abc import Iterable

from flask import session
from flask_babel import _, ngettext
from sqlalchemy import select

from app.clubs.models import my_clubs
from app.clubs.models.club import Club
from app.clubs.models.members import Member
from app.clubs.models.season import Season
from app.clubs.models.week import Week
from app.core.engine.code import RoundCode
from app.models import queries
from app.models.games import IS_FINISHED, IS_UNTOUCHED, SavedGame
from app.web.labels import day_and_time, format_number
from app.web.proxy import public_url


def holes_reached(club: Club) -> dict[Member, int]:
    """The hole that each member is on, or 0 unless they are playing. The leaders come first."""
    playing = select(SavedGame).filter_by(code=club.latest.code).where(SavedGame.counts)
    playing = playing.where(SavedGame.player_id.in_(each.player_id for each in club.memberships))
    holes = dict.fromkeys(club.present, 0)
    for saved in queries.every(playing.where(~IS_FINISHED, ~IS_UNTOUCHED)):
        if member := club.member_of(saved.player_id):
            holes[member] = max(holes[member], len(saved.moves))
    counting, standing = Week.latest(club).points, Week.latest(club).results
    nets = {member: standing[member].net for member in counting}
    ranked = sorted(
        holes, key=lambda m: (m not in nets, nets.get(m, 0), m not in standing, -holes[m])
    )
    return {member: holes[member] for member in ranked}


def names(members: Iterable[Member]) -> str:
    return ", ".join(member.shown_name for member in members)


def link(club: Club) -> str:
    return public_url("clubs.show", token=club.token)


def update_to_paste(season: Season, last_season: Season) -> str:
    club = season.club
    round, week = club.latest, Week.latest(club)
    lines = [week.title]
    if club.recent and (winners := Week.past(club)[-1].winners):
        lines.append(_("Last winner: %(names)s", names=names(winners)))
    if round.week > 1:
        lines.append(_("Season points:"))
        lines += [f"{row.place}. {row.member.shown_name} {row.points}" for row in season.standings]
    elif champions := last_season.champions:
        facts = {"season": round.season - 1, "names": names(champions)}
        lines.append(_("Champion of season %(season)s: %(names)s", **facts))
    if week.absent:
        lines.append(_("Still to play: %(names)s", names=names(week.absent)))
    else:
        lines.append(_("Everyone has played."))
    if club.schedule and round.closes_at:
        # No full stop, as a time may end in one of its own: "8:00 p.m."
        lines.append(_("Play by %(time)s", time=day_and_time(club.schedule.local(round.closes_at))))
    return "\n".join((*lines, link(club)))


def inviting_club(code: RoundCode) -> Club | None:
    """The club whose page led a stranger to this round. A round's bare link reveals no club."""
    club = my_clubs.readable_with_link(session["invited"]) if "invited" in session else None
    return club if club and club.latest.code == code else None


def warning(week: Week, player_id: int | None) -> str:
    """A notice for someone who is playing a club's round for nothing."""
    if not week.is_open:
        return _("Week %(week)s has closed, so this round earns no points.", week=week.round.week)
    hold = week.club.membership(player_id)
    if hold and hold.member_number in week.round.by_member:
        return _("You have a score for this week already, so this game will not count.")
    return ""


def points_note(week: Week, saved: SavedGame) -> str:
    """What a finished first attempt did for its player in the club, and why."""
    hold = week.club.membership(saved.player_id)
    if hold is None or not saved.counts:
        return ""
    member, is_open = week.club.members[hold.member_number], week.is_open
    result = week.results.get(member)
    if result is None and not is_open:
        return _("No points: that week had closed before this score was handed in.")
    if result is None:
        return "" if hold.is_confirmed else _waiting(week)
    if (result.player_id, result.total) != (saved.player_id, sum(saved.scores)):
        score = format_number(result.total)
        return _("Your first score for that week stands: %(score)s.", score=score)
    if not week.round.can_count(result):
        return _(
            "No points: this club does not count a round with a hint, a rewind or a draw taken "
            "back."
        )
    if member not in week.points:
        return _("No points: you were out of the club when that week closed.")
    if is_open:
        return ngettext(
            "Handed in, and worth %(num)s point so far.",
            "Handed in, and worth %(num)s points so far.",
            week.points[member],
        )
    return ngettext(
        "This earned %(num)s point.", "This earned %(num)s points.", week.points[member]
    )


def _waiting(week: Week) -> str:
    club, round = week
    counts = _("This counts once your place in the club is confirmed.")
    if not (round.closes_at and club.schedule):
        return counts
    deadline = day_and_time(club.schedule.local(round.closes_at))
    return " ".join((counts, _("That must happen by %(time)s", time=deadline)))
