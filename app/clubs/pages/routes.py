"""A club's pages; and founding, joining and leaving one."""

import secrets
from hashlib import sha256

from flask import (
    Blueprint,
    Response,
    abort,
    flash,
    redirect,
    render_template,
    request,
    session,
    url_for,
)
from flask.typing import ResponseReturnValue
from flask_babel import _

from app.clubs.models import my_clubs, my_weeks
from app.clubs.models.claims import Claim
from app.clubs.models.club import Club
from app.clubs.models.members import Member
from app.clubs.models.notices import News, Notice
from app.clubs.models.roster import ClubRefusal, NameTaken
from app.clubs.models.season import Season
from app.clubs.models.week import Week
from app.clubs.pages import access, calendar, claims, this_week
from app.clubs.pages.access import NoSuchClub
from app.clubs.pages.family_day import FamilyDay
from app.clubs.pages.forms import FoundingForm, JoiningForm, NoticeForm
from app.core.calendar import DAY
from app.database import checkpoint, transaction
from app.models import queries
from app.models.players import Player
from app.models.transfers import has_recovery_link
from app.web import addresses, errors, limits, visitor
from app.web.forms import sentence

blueprint = Blueprint("clubs", __name__)


@blueprint.get("/clubs")
def index() -> str:
    form, player = FoundingForm.shown(), Player.of(visitor.device())
    form.name.data = player and player.name
    return _index(form)


@blueprint.post("/clubs")
def found() -> ResponseReturnValue:
    form = FoundingForm.sent()
    if form.errors:
        return _index(form), 400
    # The same form sent twice founds one club. The device's id is secret, so the token is too.
    token = sha256(f"{visitor.device()} {form.nonce.data}".encode()).hexdigest()[:32]
    limits.hit(limits.ROWS)
    try:
        with transaction():
            if not my_clubs.with_link(token):
                _found(form, token)
    except ClubRefusal as refusal:
        return _index(form, sentence(refusal)), 400
    return redirect(url_for("clubs.show", token=token), 303)


def _found(form: FoundingForm, token: str) -> None:
    player = my_clubs.admit(visitor.device())
    form.populate_obj(club := Club(token=token, seed=secrets.token_hex(16), schedule=form.schedule))
    club.begin()
    club.join(player.id, form.name.data)


def _index(form: FoundingForm, error: str = "") -> str:
    weeks = my_weeks.open_weeks(visitor.device())
    return render_template(
        "clubs/index.html",
        weeks=weeks,
        notices=Notice.waiting(visitor.device()),
        form=form,
        error=error,
    )


@blueprint.get("/c/<token:token>")
def show(token: str) -> ResponseReturnValue:
    player, club = Player.of(visitor.device()), access.read(token)
    if token != club.token:  # a member has come from a calendar or an old message
        return redirect(url_for("clubs.show", token=club.token))
    return _page(club, JoiningForm(name=player and player.name))


@blueprint.post("/c/<token:token>/join")
def join(token: str) -> ResponseReturnValue:
    form = JoiningForm.from_post()
    if form.errors:
        return _page(access.read(token), form), 400
    try:
        with access.changing(token) as club:
            if not club.member_of(access.my_id()):
                player = my_clubs.admit(visitor.device(), club)
                club.join(player.id, form.name.data)
                Notice.clear(club.id, player.id)
    except ClubRefusal as refusal:
        return _page(access.read(token), form, error=sentence(refusal)), 400
    except NameTaken as taken:
        return _page(access.read(token), form, namesake=taken.member), 400
    return access.back_to(club)


def _page(club: Club, form: JoiningForm, error: str = "", namesake: Member | None = None) -> str:
    player_id = access.my_id()
    me, membership = club.member_of(player_id), club.membership(player_id)
    if membership is None:
        session["invited"] = club.token  # so that the round's own pages can remind them to join
    elif me and session.get("invited") == club.token:
        del session["invited"]
    mine = [Claim(club, membership)] if membership and not me else []
    is_yesterday = request.args.get("day") == "yesterday"
    day = visitor.today() - DAY * is_yesterday
    season, last_season = (Season.lately(club, club.latest.season - ago) for ago in (0, 1))
    to_answer = claims.to_answer(club, player_id)
    return render_template(
        "clubs/page.html",
        club=club,
        me=me,
        week=Week.latest(club),
        past=Week.past(club),
        link=this_week.link(club),
        my_claim=next(iter(mine), None),
        to_answer=to_answer,
        to_undo=claims.to_undo(club, player_id),
        waiting_scores={each: claims.waiting_score(club, each) for each in (*mine, *to_answer)},
        urges_recovery_link=me is club.organiser and not has_recovery_link(visitor.device()),
        notices=[each for each in Notice.waiting(visitor.device()) if each.club is club],
        family_day=FamilyDay.of_club(club, me, day) if me else None,
        is_yesterday=is_yesterday,
        has_finished=queries.has_finished(visitor.device(), club.latest.code),
        form=JoiningForm(name=me.name) if me else form,
        error=error,
        namesake=namesake,
        season=season,
        last_season=last_season,
        holes_reached=this_week.holes_reached(club),
        update=this_week.update_to_paste(season, last_season) if me else "",
    )


@blueprint.post("/c/<token:token>/name")
def rename(token: str) -> ResponseReturnValue:
    form = JoiningForm.from_post()
    if form.errors:
        return access.back_to(access.read(token), form.name.errors[0])
    try:
        with access.changing(token) as club:
            me = club.member_of(access.my_id()) or abort(403, _("You are not in that club."))
            club.rename(me, form.name.data)
    except NameTaken as taken:
        error = _("Someone in the club is called %(name)s already.", name=taken.member.name)
        return access.back_to(club, error)
    checkpoint()
    return access.back_to(club, _("This club now calls you %(name)s.", name=me.name))


@blueprint.post("/c/<token:token>/leave")
def leave(token: str) -> ResponseReturnValue:
    with access.changing(token) as club:
        if me := club.member_of(access.my_id()):
            my_clubs.leave(club, me, News.LEFT, by=access.my_id())
    if not club.present:
        flash(_("You were the last member, so the club has been deleted."))
    else:
        flash(_("You have left the club.") if me else _("You are not in that club."))
    return redirect(url_for("clubs.index"), 303)


@blueprint.post("/clubs/notices")
def dismiss_notice() -> ResponseReturnValue:
    with transaction():
        Notice.clear(NoticeForm.from_post().club.data, access.my_id())
    return redirect(addresses.return_url(), 303)


@blueprint.get("/c/<token:token>/weeks/<int(min=1, max=999999):number>")
def week(token: str, number: int) -> str:
    club = access.read(token)
    week = Week.numbered(club, number) or abort(404)
    me = club.member_of(access.my_id())
    # The holes' scores would give the deals away to someone who has yet to finish them.
    may_compare = me and queries.has_finished(visitor.device(), week.round.code)
    players = [each.player_id for each in week.round.results if each.player_id and may_compare]
    games = {saved.player_id: saved for saved in week.round.finished_in_time(players)}
    return render_template("clubs/week.html", club=club, week=week, me=me, games=games)


@blueprint.get("/c/<token:token>/seasons/<int(min=1, max=99999):season>")
def season(token: str, season: int) -> str:
    club = access.read(token)
    if season > club.latest.season:
        abort(404)
    me = club.member_of(access.my_id())
    return render_template("clubs/season.html", club=club, season=Season.whole(club, season), me=me)


@blueprint.get("/c/<token:token>/qr.svg")
def qr(token: str) -> Response:
    return Response(addresses.qr_code(this_week.link(access.read(token))), mimetype="image/svg+xml")


@blueprint.get("/c/<token:token>/calendar.ics")
def calendar_file(token: str) -> Response:
    club = access.read(token)
    if club.schedule is None:
        abort(404, _("This club has no fixed day: its organiser opens each round."))
    return Response(calendar.entry(club, club.schedule), mimetype="text/calendar")


@blueprint.app_errorhandler(ClubRefusal)
def club_refusal(error: ClubRefusal) -> Response:
    return errors.explain(400, sentence(error))


@blueprint.app_errorhandler(NoSuchClub)
def no_such_club(error: NoSuchClub) -> ResponseReturnValue:
    (message,) = error.args
    if request.method == "POST":
        # The second half of a double click on Close comes here, so lead on to the other clubs.
        flash(message)
        return redirect(url_for("clubs.index"), 303)
    return errors.show(
        404, _("No such club"), message, onward=(_("Your clubs"), url_for("clubs.index"))
    )
