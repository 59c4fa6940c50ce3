"""What a club's organiser can do. A press that is repeated, or out of date, says so."""

import secrets
from collections.abc import Mapping

from flask import flash, redirect, url_for
from flask.typing import ResponseReturnValue
from flask_babel import _

from app.play import names
from app.play.clubs import roster
from app.play.clubs.club import MAX_NAME_LENGTH
from app.play.clubs.ledger import Ledger
from app.play.clubs.roster import ClubRefusal
from app.store.clubs import ledgers
from app.store.database import checkpoint
from app.web.display import sentences
from app.web.display.clubs.names import member_name
from app.web.display.clubs.options import OptionsForm, club_values, founding_values, last_evening
from app.web.display.rendering import render_page
from app.web.pages.clubs.common import (
    back_to,
    blueprint,
    chosen_member,
    editing,
    editing_as_organiser,
    ensure_organiser,
    my_id,
    numbered,
    required_name,
)
from app.web.pages.clubs.option_fields import read_options, sent_values
from app.web.plumbing import fields, visitor


@blueprint.get("/c/<token:token>/manage")
def manage(token: str) -> str:
    ledger = _read_as_organiser(token)
    unscheduled = founding_values(ledger.club.options.kind, last_evening(visitor.now()))
    return _page(ledger, unscheduled | club_values(ledger.club))


@blueprint.post("/c/<token:token>/settings")
def change(token: str) -> ResponseReturnValue:
    try:
        with editing_as_organiser(token) as edit:
            values = sent_values(club_values(edit.ledger.club))
            ledger = edit.ledger.with_options(read_options(values), edit.now)
            name = required_name(values["club"], MAX_NAME_LENGTH)
            edit.ledger = ledger._replace(club=ledger.club._replace(name=name))
    except names.BadName as refusal:
        return _page(edit.ledger, values, sentences.bad_input(refusal)), 400
    return back_to(edit.ledger.club, _("Saved. The open round keeps its deals and its rules."))


@blueprint.post("/c/<token:token>/rounds")
def open_round(token: str) -> ResponseReturnValue:
    with editing_as_organiser(token) as edit:
        round = edit.ledger.open_round
        # The form names the round that it was meant to close, so a repeat opens nothing.
        if fields.form.number("round", round.number) != round.number:
            message = _(
                "Week %(week)s of season %(season)s had opened already, so nothing was changed.",
                week=round.week,
                season=round.season,
            )
            return back_to(edit.ledger.club, message)
        edit.ledger = edit.ledger.with_next_round(edit.now, fields.form.switch("season"))
    opened = edit.ledger.open_round
    if opened.season > round.season:
        return back_to(edit.ledger.club, _("Season %(season)s has begun.", season=opened.season))
    return back_to(edit.ledger.club, _("Week %(week)s is open.", week=opened.week))


@blueprint.post("/c/<token:token>/link")
def renew_link(token: str) -> ResponseReturnValue:
    with editing_as_organiser(token) as edit:
        if token == (club := edit.ledger.club).token:
            renewed = club._replace(token=secrets.token_hex(16), old_token=token)
            edit.ledger = edit.ledger._replace(club=renewed)
    message = _("The club has a new link, and the old one no longer works. Members stay.")
    return back_to(edit.ledger.club, message)


@blueprint.get("/c/<token:token>/ask/<any(remove, organiser, merge):question>")
def ask(token: str, question: str) -> ResponseReturnValue:
    ledger = _read_as_organiser(token)
    member = numbered(ledger, fields.query.number("number"))
    into = numbered(ledger, fields.query.number("into", member.number))
    if not (member.is_present and into.is_present):  # Back was pressed after the answer
        return redirect(url_for("clubs.manage", token=ledger.club.token))
    return render_page(
        "clubs/ask.html", club=ledger.club, question=question, member=member, into=into
    )


@blueprint.post("/c/<token:token>/remove")
def remove_member(token: str) -> ResponseReturnValue:
    with editing_as_organiser(token) as edit:
        member = chosen_member(edit.ledger)
        edit.ledger = roster.leave(edit.ledger, member, edit.now, is_removed=True)
    message = _(
        "%(name)s is out of the club. "
        "Under Manage you can put them back, or renew the link to keep them out.",
        name=member_name(member),
    )
    return back_to(edit.ledger.club, message)


@blueprint.post("/c/<token:token>/put-back")
def put_back(token: str) -> ResponseReturnValue:
    try:
        with editing_as_organiser(token) as edit:
            number = chosen_member(edit.ledger).number
            edit.ledger = roster.put_back(edit.ledger, edit.ledger.members[number])
            member = numbered(edit.ledger, number, must_be_present=True)
    except ClubRefusal as refusal:
        return back_to(edit.ledger.club, sentences.bad_input(refusal))
    return back_to(edit.ledger.club, _("%(name)s is back, with their points.", name=member.name))


@blueprint.post("/c/<token:token>/organiser")
def hand_over(token: str) -> ResponseReturnValue:
    with editing(token) as (edit, player_id):
        member = chosen_member(edit.ledger)
        is_repeat = member == edit.ledger.organiser and edit.ledger.member_of(player_id)
        if not is_repeat:
            ensure_organiser(edit.ledger, player_id)
            edit.ledger = roster.hand_over(
                edit.ledger, numbered(edit.ledger, member.number, must_be_present=True)
            )
    return back_to(edit.ledger.club, _("%(name)s is the organiser now.", name=member.name))


@blueprint.post("/c/<token:token>/merge")
def merge(token: str) -> ResponseReturnValue:
    numbers = fields.form.number("number"), fields.form.number("into")
    with editing_as_organiser(token, with_history_of=numbers) as edit:
        member, into = (
            numbered(edit.ledger, numbers[0]),
            numbered(edit.ledger, numbers[1], must_be_present=True),
        )
        if member != into:
            edit.ledger = roster.merge(edit.ledger, member, into)
    return back_to(edit.ledger.club, _("They are one member now: %(name)s.", name=into.name))


@blueprint.post("/c/<token:token>/close")
def close(token: str) -> ResponseReturnValue:
    with editing_as_organiser(token) as edit:
        edit.ledger = edit.ledger._replace(members={})
    checkpoint()
    flash(_("The club is closed. Everyone keeps the rounds that they played."))
    return redirect(url_for("clubs.index"), 303)


def _read_as_organiser(token: str) -> Ledger:
    ledger = ledgers.read(token)
    ensure_organiser(ledger, my_id())
    return ledger


def _page(ledger: Ledger, values: Mapping[str, str], error: str = "") -> str:
    return render_page(
        "clubs/manage.html",
        club=ledger.club,
        form=OptionsForm.of(values, read_options(values).kind, was=club_values(ledger.club)),
        error=error,
        members=ledger.present,
        removed=[each for each in ledger.members.values() if roster.can_put_back(ledger, each)],
    )
