"""Clubs: founding one, its page, joining and leaving, and what its organiser can do."""

import secrets
from dataclasses import replace
from hashlib import sha256

from flask import Blueprint, abort, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import _
from werkzeug import Response

from app.engine.rules import Rules
from app.play import names
from app.play.clubs import MAX_CLUBS, MAX_MEMBERS, MAX_NAME_LENGTH, MAX_ROUNDS, Club
from app.store import clubs, players
from app.store.database import now_ms
from app.web.display import sentences
from app.web.display.clubs import ClubForm, ClubLink, club_page, rounds_shown
from app.web.display.forms import KindForm
from app.web.display.rendering import render_page
from app.web.plumbing import fields, limits, visitor

blueprint = Blueprint("clubs", __name__)

REFUSALS = (names.BadName, clubs.ClubIsFull, clubs.TooManyClubs)


@blueprint.get("/clubs")
def index() -> str:
    return _index(ClubForm(name=_my_name()))


@blueprint.post("/clubs")
def found() -> ResponseReturnValue:
    form, rules = _form(), Rules(fields.form.choice("rules", tuple(Rules), "standard"))
    # The same form sent twice founds one club. The device's id is secret, so the token is too.
    nonce = request.form.get("nonce") or secrets.token_hex()
    token = sha256(f"{visitor.device()} {nonce}".encode()).hexdigest()[:32]
    try:
        name, club_name = _required(form.name), _required(form.club, MAX_NAME_LENGTH)
        if not clubs.find(token):
            limits.hit(limits.ROWS)
            player = players.find_or_create(visitor.device())
            options = (rules, now_ms() if form.is_weekly else None, form.counts_aided)
            club = Club(0, token, club_name, *options, secrets.token_hex(16), (now_ms(),), 1)
            clubs.found(club, player)
            players.rename(player, name)
    except REFUSALS as refusal:
        return _index(replace(form, error=_reason(refusal))), 400
    return _to_club(token)


@blueprint.get("/c/<token:token>")
def show(token: str) -> str:
    club = _club(token)
    return _page(
        club,
        ClubForm(
            name=_my_name(),
            club=club.name,
            is_weekly=club.is_weekly,
            counts_aided=club.counts_aided,
        ),
    )


@blueprint.post("/c/<token:token>/join")
def join(token: str) -> ResponseReturnValue:
    club, form = _club(token), _form()
    try:
        name = _required(form.name)
        limits.hit(limits.ROWS)
        player = players.find_or_create(visitor.device())
        clubs.join(club, player)
    except REFUSALS as refusal:
        return _page(club, replace(form, error=_reason(refusal))), 400
    players.rename(player, name)
    return _to_club(token)


@blueprint.post("/c/<token:token>/leave")
def leave(token: str) -> ResponseReturnValue:
    club = _club(token)
    if player := players.find(visitor.device()):
        clubs.remove(club, player.id)
    flash(_("You have left the club."))
    return redirect(url_for("clubs.index"), 303)


@blueprint.post("/c/<token:token>/rounds")
def open_round(token: str) -> ResponseReturnValue:
    club = _ensure_organiser(token)
    # The form names the round that it was meant to close, so a repeat opens nothing.
    if fields.form.number("round", club.current.number) == club.current.number:
        if club.current.number >= MAX_ROUNDS:
            message = _(
                "A club can open up to %(most)s rounds. Found a new one to play on.",
                most=MAX_ROUNDS,
            )
            abort(400, message)
        is_new_season = fields.form.switch("season")
        clubs.save(club, (club.with_new_season if is_new_season else club.with_new_round)(now_ms()))
    return _to_club(token)


@blueprint.post("/c/<token:token>/settings")
def change(token: str) -> ResponseReturnValue:
    club, form = _ensure_organiser(token), _form()
    try:
        name = _required(form.club, MAX_NAME_LENGTH)
    except names.BadName as refusal:
        return _page(club, replace(form, error=_reason(refusal))), 400
    changed = club._replace(name=name, counts_aided=form.counts_aided)
    clubs.save(club, changed.with_schedule(form.is_weekly, now_ms()))
    flash(_("Saved."))
    return _to_club(token)


@blueprint.post("/c/<token:token>/link")
def renew_link(token: str) -> ResponseReturnValue:
    club = _ensure_organiser(token)
    renewed = club._replace(token=secrets.token_hex(16))
    clubs.save(club, renewed)
    flash(_("The club has a new link, and the old one no longer works. Members stay."))
    return _to_club(renewed.token)


@blueprint.post("/c/<token:token>/remove")
def remove_member(token: str) -> ResponseReturnValue:
    club = _ensure_organiser(token)
    clubs.remove(club, fields.form.number("member"))
    flash(_("Removed. To keep them from joining again, renew the link."))
    return _to_club(token)


@blueprint.post("/c/<token:token>/organiser")
def hand_over(token: str) -> ResponseReturnValue:
    club = _ensure_organiser(token)
    clubs.hand_over(club, _other_member(club))
    flash(_("The club has a new organiser."))
    return _to_club(token)


@blueprint.post("/c/<token:token>/close")
def close(token: str) -> ResponseReturnValue:
    clubs.close(_ensure_organiser(token))
    flash(_("The club is closed. Everyone keeps the rounds that they played."))
    return redirect(url_for("clubs.index"), 303)


def _club(token: str) -> Club:
    return clubs.find(token) or abort(_no_such_club())


def _no_such_club() -> Response:
    gone = _(
        "No club has this link. It may have been renewed, or the club closed. Members find theirs "
        "under Clubs, in the menu."
    )
    if request.method == "GET":
        abort(404, gone)
    flash(gone)  # as after a double click on Renew or Close, so it leads on to what there is now
    return redirect(url_for("clubs.index"), 303)


def _ensure_organiser(token: str) -> Club:
    club = _club(token)
    if not any(
        each.is_me and each.is_organiser for each in clubs.members_of(club, visitor.device())
    ):
        abort(403, _("Only the club’s organiser can do that."))
    limits.hit(limits.ROWS)
    return club


def _other_member(club: Club) -> int:
    chosen = fields.form.number("member")
    others = (each.player.id for each in clubs.members_of(club, visitor.device()) if not each.is_me)
    return chosen if chosen in others else abort(404, _("That person is not in the club."))


def _form() -> ClubForm:
    return ClubForm(
        name=request.form.get("name", ""),
        club=request.form.get("club", ""),
        is_weekly=fields.form.choice("opens", ("weekly", "manual"), "weekly") == "weekly",
        counts_aided=fields.form.switch("aided"),
    )


def _required(text: str, longest: int = names.MAX_LENGTH) -> str:
    if name := names.tidy(text, longest):
        return name
    raise names.BadName("A name is needed.")


def _reason(refusal: Exception) -> str:
    if isinstance(refusal, names.BadName):
        return sentences.bad_input(refusal)
    if isinstance(refusal, clubs.ClubIsFull):
        return _("This club is full: it can have up to %(most)s members.", most=MAX_MEMBERS)
    return _("You can be in up to %(most)s clubs. Leave one first.", most=MAX_CLUBS)


def _my_name() -> str:
    player = players.find(visitor.device())
    return (player and player.name) or ""


def _to_club(token: str) -> ResponseReturnValue:
    return redirect(url_for("clubs.show", token=token), 303)


def _index(form: ClubForm) -> str:
    mine = tuple(map(ClubLink.of, clubs.memberships(visitor.device())))
    new_round = KindForm.of(visitor.preferences().kind)
    return render_page("clubs/index.html", clubs=mine, form=form, new_round=new_round)


def _page(club: Club, form: ClubForm) -> str:
    progress_by_round = clubs.progress_by_round(
        club, [club.round(number).code for number in rounds_shown(club)]
    )
    members = clubs.members_of(club, visitor.device())
    return render_page("clubs/page.html", page=club_page(club, members, progress_by_round, form))
