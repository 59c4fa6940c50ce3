"""What a club's organiser can do. A press that is repeated, or out of date, says so."""

from flask import Blueprint, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from flask_babel import _

from app.clubs.models import my_clubs
from app.clubs.models.claims import claims_in
from app.clubs.models.notices import News, Notice
from app.clubs.models.week import Week
from app.clubs.pages import access
from app.clubs.pages.access import back_to, numbered
from app.clubs.pages.forms import MemberForm, MergeForm, NextRoundForm, OptionsForm, QuestionForm
from app.database import checkpoint, transaction
from app.web import limits

blueprint = Blueprint("managing", __name__, url_prefix="/c/<token:token>")


@blueprint.get("/manage")
def show(token: str) -> str:
    club = access.as_organiser(access.read(token))
    return render_template("clubs/manage.html", club=club, form=OptionsForm.shown(club))


@blueprint.post("/settings")
def change(token: str) -> ResponseReturnValue:
    with access.managing(token) as club:
        form = OptionsForm.sent(club)
        if form.errors:
            return render_template("clubs/manage.html", club=club, form=form), 400
        form.populate_obj(club)
        club.reschedule(form.schedule)
        club.revision += 1
    return back_to(club, _("Saved. The open round keeps its deals and its rules."))


@blueprint.post("/rounds")
def open_round(token: str) -> ResponseReturnValue:
    with access.managing(token) as club:
        form, round = NextRoundForm.from_post(), club.latest
        if form.round.data not in (0, round.number):
            message = _(
                "Week %(week)s of season %(season)s had opened already, so nothing was changed.",
                week=round.week,
                season=round.season,
            )
            return back_to(club, message)
        club.open_next_round(is_new_season=form.season.data)
    if club.latest.season > round.season:
        return back_to(club, _("Season %(season)s has begun.", season=club.latest.season))
    return back_to(club, _("Week %(week)s is open.", week=club.latest.week))


@blueprint.post("/link")
def renew_link(token: str) -> ResponseReturnValue:
    with access.managing(token) as club:
        if token == club.token:
            club.renew_link()
    return back_to(
        club, _("The club has a new link, and the old one no longer works. Members stay.")
    )


@blueprint.get("/ask/<any(remove, organiser, merge, week):question>")
def ask(token: str, question: str) -> ResponseReturnValue:
    club, form = access.as_organiser(access.read(token)), QuestionForm.from_query()
    member = numbered(club, form.number.data or club.organiser.number)
    into = numbered(club, form.into.data or member.number)
    if not (member.name and into.is_present):  # Back was pressed after the answer
        return redirect(url_for("managing.show", token=token))
    return render_template(
        "clubs/ask.html",
        club=club,
        question=question,
        member=member,
        into=into,
        week=Week.latest(club),
        has_waiting_claim=any(not claim.hold.is_confirmed for claim in claims_in(club)),
    )


@blueprint.post("/remove")
def remove_member(token: str) -> ResponseReturnValue:
    with access.managing(token) as club:
        member = numbered(club, MemberForm.from_post().number.data)
        if member.is_present:
            my_clubs.leave(club, member, News.REMOVED, by=access.my_id())
    message = _(
        "%(name)s is out of the club. "
        "Under Manage you can put them back, or renew the link to keep them out.",
        name=member.shown_name,
    )
    return back_to(club, message)


@blueprint.post("/put-back")
def put_back(token: str) -> ResponseReturnValue:
    with access.managing(token) as club:
        member = numbered(club, MemberForm.from_post().number.data)
        has_missed = any(not member.stays_until(each.closes_at) for each in club.recent)
        if member in club.removed:
            club.put_back(member)
        numbered(club, member.number, must_be_present=True)
    if has_missed:
        message = _(
            "%(name)s is back. A week that closed while they were out gave them no points.",
            name=member.name,
        )
        return back_to(club, message)
    return back_to(club, _("%(name)s is back, with their points.", name=member.name))


@blueprint.post("/organiser")
def hand_over(token: str) -> ResponseReturnValue:
    with access.changing(token) as club:
        member = numbered(club, MemberForm.from_post().number.data, must_be_present=True)
        is_repeat = member is club.organiser and club.member_of(access.my_id())
        if not is_repeat:
            access.as_organiser(club)
            club.hand_over(member)
            Notice.send(club, club.holders(member), News.ORGANISER)
    return back_to(club, _("%(name)s is the organiser now.", name=member.name))


@blueprint.post("/merge")
def merge(token: str) -> ResponseReturnValue:
    form = MergeForm.from_post()
    with access.managing(token) as club:
        member = numbered(club, form.number.data)
        into = numbered(club, form.into.data, must_be_present=True)
        if member is not into:
            club.merge_members(member, into)
    return back_to(club, _("They are one member now: %(name)s.", name=into.name))


@blueprint.post("/close")
def close(token: str) -> ResponseReturnValue:
    limits.hit(limits.ROWS)
    with transaction():  # a closed club takes no scores, as `access.managing` would have it do
        access.as_organiser(access.read(token)).close()
    checkpoint()
    flash(_("The club is closed. Everyone keeps the rounds that they played."))
    return redirect(url_for("clubs.index"), 303)
