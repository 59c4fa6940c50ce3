"""A club's own page, its seasons and its calendar; and joining and leaving it."""

from flask import Response, abort, flash, redirect, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_babel import _

from app.engine.refusals import BadInput
from app.play.clubs import roster
from app.play.clubs.club import MAX_SEASON_LENGTH, RECENT
from app.play.clubs.ledger import Member
from app.store import games, players, transfers
from app.store.clubs import ledgers, of_player
from app.web.display import sentences
from app.web.display.clubs import this_week
from app.web.display.clubs.names import club_link, member_names, moment
from app.web.display.clubs.standings import champions, past_rounds, standings
from app.web.display.rendering import render_page
from app.web.display.sharing import qr_code
from app.web.pages.clubs.common import back_to, blueprint, editing, my_id, required_name
from app.web.plumbing import visitor


@blueprint.get("/c/<token:token>")
def show(token: str) -> str:
    return _page(token)


@blueprint.get("/c/<token:token>/seasons/<int(min=1, max=99999):season>")
def season(token: str, season: int) -> str:
    ledger = ledgers.read(token, season)
    if season > ledger.open_round.season:
        abort(404)
    return render_page(
        "clubs/season.html",
        club=ledger.club,
        season=season,
        champions=member_names(champions(ledger, season)),
        standings=standings(ledger, season, ledger.member_of(my_id()), MAX_SEASON_LENGTH),
        past=past_rounds(ledger, [round for round in ledger.closed if round.season == season]),
    )


@blueprint.get("/c/<token:token>/calendar.ics")
def calendar(token: str) -> Response:
    club = ledgers.read(token).club
    if club.options.schedule is None:
        abort(404, _("This club has no fixed day: its organiser opens each round."))
    return Response(this_week.calendar_file(club, club.options.schedule), mimetype="text/calendar")


@blueprint.post("/c/<token:token>/join")
def join(token: str) -> ResponseReturnValue:
    typed = request.form.get("name", "")
    try:
        name = required_name(typed)
        with editing(token) as (edit, player_id):
            if edit.ledger.member_of(player_id):
                return back_to(edit.ledger.club)
            player = players.find_or_create(edit.connection, visitor.device())
            of_player.ensure_below_limit(edit.connection, player.id, edit.ledger.club.id)
            edit.ledger = roster.join(edit.ledger, player.id, name, edit.now)
    except BadInput as refusal:
        return _page(token, typed, error=sentences.bad_input(refusal)), 400
    except roster.NameTaken as taken:
        return _page(token, typed, namesake=taken.member), 400
    players.rename(visitor.device(), name)
    return back_to(edit.ledger.club)


@blueprint.post("/c/<token:token>/leave")
def leave(token: str) -> ResponseReturnValue:
    with editing(token) as (edit, player_id):
        if me := edit.ledger.member_of(player_id):
            edit.ledger = roster.leave(edit.ledger, me, edit.now)
    flash(_("You have left the club.") if me else _("You are not in that club."))
    return redirect(url_for("clubs.index"), 303)


def _page(
    token: str, typed: str | None = None, error: str = "", namesake: Member | None = None
) -> str:
    ledger, player = ledgers.read(token), players.find(visitor.device())
    club, round, player_id = ledger.club, ledger.open_round, player.id if player else None
    me, membership = ledger.member_of(player_id), ledger.membership(player_id)
    if membership is None:
        session["invited"] = token  # so that the round's own pages can remind them to join
    is_organiser = me == ledger.organiser
    claims = [each for each in roster.claims(ledger) if roster.can_decide(ledger, me, each)]
    return render_page(
        "clubs/page.html",
        ledger=ledger,
        club=club,
        round=round,
        me=me,
        my_claim=membership if me is None else None,
        is_organiser=is_organiser,
        name=((player and player.name) or "") if typed is None else typed,
        error=error,
        namesake=namesake,
        claims=claims,
        has_played=me is not None and me.number in ledger.results_of(round),
        deadline=moment(round.closes_at) if round.closes_at else None,
        progress=this_week.progress(ledger, me, games.holes_closed(round.code, ledger.memberships)),
        champions=member_names(champions(ledger, round.season - 1)),
        standings=standings(ledger, round.season, me),
        past=past_rounds(ledger, list(ledger.closed[-RECENT:])),
        update=this_week.update_to_paste(ledger) if me else "",
        link=club_link(club),
        qr_code=qr_code(club_link(club)) if me else "",
        needs_recovery_link=is_organiser and not transfers.has_recovery_link(visitor.device()),
    )
