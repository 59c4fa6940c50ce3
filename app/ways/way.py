"""An ordinary round, from which every other way to play inherits."""

from collections.abc import Sequence
from typing import NamedTuple

from flask_babel import _
from markupsafe import Markup

from app.clubs.models.club import Club
from app.clubs.models.members import Member
from app.clubs.models.week import Week
from app.clubs.pages import this_week
from app.clubs.pages.family_day import FamilyDay
from app.core.engine.code import RoundCode
from app.core.engine.game import Game
from app.core.engine.kinds import Deals
from app.core.engine.rules import Rules
from app.models import queries
from app.models.games import SavedGame
from app.models.records import category_of
from app.table import grades, sentences
from app.table.replies import Ending
from app.ways import headlines, records
from app.ways.sitting import Sitting
from app.web import invites, labels, visitor


class Friends(NamedTuple):
    """The tables of a player's clubs that a summary shows, beside the leaderboard."""

    days: Sequence[FamilyDay] = ()
    week: Week | None = None
    me: Member | None = None  # in that week's club


class Way:
    summary_template = "rounds/summary.html"
    scenery = ""  # the CSS class that gives the page its colours
    idea: tuple[object, object] | None = None  # a name and a tip, shown before the first move
    shows_total = True  # if not, a hole is won or lost, and a clear has no score beside its icon
    clear_icon = "flag"  # for a hole that was cleared without a hint
    has_rivals = True
    shows_strangers = True  # among the rivals on the scorecard
    club_id: int | None = None  # if only one club's members are rivals
    has_places = True  # whether a place on the leaderboard is the result
    offers_rematch = True
    leads_to_rematch = True  # whether that is the summary's main button

    def __init__(self, code: RoundCode) -> None:
        self.code = code

    # What it is called

    @property
    def title(self) -> str:
        return labels.kind_title(self.code.kind._replace(rules=Rules.STANDARD))

    @property
    def brief_title(self) -> str:
        """The title for a chat or a short list."""
        return self.title

    @property
    def public_title(self) -> str:
        """The title of its leaderboard, which ranks everyone who has played these cards."""
        return self.title

    @property
    def description(self) -> str:
        """What a link's preview says that the round is."""
        return labels.kind_title(self.code.kind)

    def attempt_title(self, attempt: int) -> str:
        """What any attempt but the first is called."""
        return _("Practice")

    # What help costs

    def has_a_price(self, press: str, game: Game) -> bool:
        """Whether a press that takes help in this game is worth asking about first."""
        return game.counts and not game.is_aided and self._is_contested()

    def _is_contested(self) -> bool:
        return queries.has_company(visitor.device(), self.code)

    def price_of(self, press: str, game: Game) -> str:
        return _("Rounds with help rank after the others.")

    def aided_notice(self, game: Game) -> str:
        return _(
            "You now know something of the face-down cards, so this round is marked “with help”."
        )

    @property
    def aided_heading(self) -> tuple[str, str]:
        """What a leaderboard calls the games that rank after the others, and why they do."""
        return _("With help"), _("A hint, a rewind or a draw taken back")

    # What its table says

    def warning(self) -> str:
        """Why the visitor's first attempt would be played for nothing, if it would."""
        return ""

    def inviting_club(self) -> Club | None:
        return this_week.inviting_club(self.code)

    @property
    def text_to_share(self) -> str:
        """The text that Share offers on the table, if the round's link will not do."""
        return ""

    def opening_remark(self, game: Game, rivals: Sequence[str], leader: SavedGame | None) -> str:
        """What is said before the round's first move. `rivals` are their names."""
        if not rivals:
            return self._remark_without_rivals(game, leader)
        names = Markup(", ").join(Markup("<bdi>%s</bdi>") % name for name in rivals)
        remark = Markup(_("Also playing these cards: %(names)s.")) % {"names": names}
        if leader:
            remark += " " + _("Score to beat: %(score)s.", score=_total(leader))
        return remark

    def _remark_without_rivals(self, game: Game, leader: SavedGame | None) -> str:
        if not game.counts:
            return _("This is practice: your first attempt is the one that counts.")
        if leader:
            remark = Markup(_("Score to beat: <b>%(score)s</b>, by <bdi>%(name)s</bdi>. Low wins."))
            return remark % {"score": _total(leader), "name": leader.player.shown_name}
        return self.aim(game)

    def aim(self, game: Game) -> str:
        """What to play for in the hole that is about to begin."""
        match self.code.kind.deals_by_hole[game.round.number - 1]:
            case Deals.ANY:
                return _("This one may be impossible to clear. Leave as few cards as you can.")
            case Deals.WINNABLE:
                return _("This one can be cleared, but it is hard.")
        return _("You can clear this one. Go for it!")

    def target(self, game: Game) -> str:
        """What the round is played for. It stands on the scorecard throughout, line by line."""
        cleared = headlines.count_cleared(game.round.scores)
        return _("Holes cleared: %(cleared)s · Keep the total low", cleared=cleared)

    def sitting(self, saved: SavedGame) -> Sitting | None:
        """The sitting that the game is a part of. Its tally takes the scorecard's place."""
        return None

    @property
    def finish_label(self) -> str:
        """What the button that closes the last hole says."""
        return _("Finish round")

    def ending(self, saved: SavedGame) -> Ending:
        """The verdict on the hole that is over."""
        game = saved.game
        score, best = game.hole.position.score, game.bests[game.round.number - 1]
        if score <= 0:
            detail = self._worth_of_clear(saved)
        elif game.can_rewind:
            detail = self._rewind_offer(game)
        elif score == best:
            detail = _("Nobody could clear this one, or leave fewer cards.")
        else:
            detail = _("Nobody could clear this one.")
        return Ending(headlines.of_hole(score), detail, is_celebrated=score <= max(0, best))

    def _worth_of_clear(self, saved: SavedGame) -> str:
        """What the hole that has just been cleared is worth."""
        return sentences.spare(-saved.game.hole.position.score)

    def _rewind_offer(self, game: Game) -> str:
        """Someone who plays alone is not asked before a rewind, so its price is given here."""
        if game.is_aided:
            return _("It can be cleared. Rewind to see where it went wrong.")
        return _("It can be cleared. Rewind shows where it went wrong, and counts as help.")

    # Its verdict

    def is_decided(self, game: Game) -> bool:
        """Whether the game has its verdict, so that Today need not offer to continue it."""
        return game.round.is_finished

    def headline(self, saved: SavedGame) -> str:
        """A finished game's verdict, on its summary and in a list. It needs only the row."""
        return headlines.of_round(saved.scores)

    def summary_values(self, saved: SavedGame) -> dict[str, object]:
        """What else `summary_template` needs, to judge the game and to offer what comes next."""
        is_best = records.is_personal_best(saved)
        is_good = min(saved.scores) <= 0 or saved.scores == saved.bests
        return {"is_personal_best": is_best, "is_celebrated": is_best or is_good}

    def friends(self) -> Friends:
        return Friends()

    def squares(self, saved: SavedGame) -> str:
        """One for each hole, in a pasted result."""
        return "".join(map(grades.square, saved.scores, saved.pars))

    def notes_to_paste(self, saved: SavedGame) -> list[str]:
        notes = [_("Total %(total)s", total=_total(saved))] if self.shows_total else []
        if labels.is_with_help(saved):
            taken = labels.help_taken(saved.undos, saved.rewinds, saved.hints)
            notes.append(_("with help (%(help)s)", help=taken))
        return notes if saved.counts else [*notes, self.attempt_title(saved.attempt)]

    def verdict_to_paste(self, saved: SavedGame) -> str:
        return self.headline(saved)

    @property
    def link_to_paste(self) -> str:
        return invites.own_invite(self.code)

    # What is kept of it

    @property
    def category(self) -> str:
        """A finished game is compared with the others of its category."""
        return category_of(self.code.rules, self.code.holes)


class FirstRound(Way):
    """A browser's first round, which leads on to the tour."""

    summary_template = "ways/first_round.html"
    leads_to_rematch = False


def _total(saved: SavedGame) -> str:
    return labels.format_number(sum(saved.scores))
