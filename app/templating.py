"""What every template may call. It formats and links; a view loads whatever it shows."""

from flask import Flask
from jinja2 import StrictUndefined

from app.clubs.pages import this_week
from app.coaching import advice, ranking
from app.core.engine.hole import RUN_STEPS
from app.core.engine.round import shape_of
from app.daily.medals import medal_name
from app.prizes.exhibits import look_name
from app.table import markup, sentences
from app.tour.names import course_name, scenery, shape_name
from app.web import addresses, invites, labels, links, proxy
from app.web.layout import layout
from app.web.zone_labels import zones_by_label

FILTERS = (
    *(labels.card_name, labels.kind_title, labels.length_name, labels.rules_title),
    *(labels.day_and_time, labels.moment, labels.month_name, labels.with_rules),
    *(sentences.against_par, sentences.full_stop, sentences.outcome),
    *(sentences.hint_advice, sentences.reading, sentences.reminder, sentences.rewound),
    *(markup.ranks_to_come, markup.step_of, markup.turns, markup.what_fits),
    *(addresses.qr_code, advice.note_title, course_name, ranking.rank_name, this_week.names),
    *(labels.is_with_help, look_name, medal_name, scenery, shape_name),
)
FUNCTIONS = (
    *(addresses.asking, addresses.current_url, addresses.return_url, proxy.public_url),
    *(links.daily_url, links.review_url, links.round_url),
    *(links.share_url, links.table_url, links.today_url, links.hole_url, shape_of),
    *(labels.help_taken, labels.weekdays, sentences.no_caddie, markup.cached, markup.table_token),
    *(invites.opened_invite, invites.own_invite, invites.own_qr_url, zones_by_label),
)


def init_app(app: Flask) -> None:
    jinja = app.jinja_env
    # No template has globals of its own, and Jinja's ChainMap for them slows every render.
    jinja.make_globals = lambda _own: jinja.globals  # type: ignore[method-assign, assignment]
    jinja.undefined = StrictUndefined
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.filters.update({each.__name__: each for each in FILTERS}, number=labels.format_number)
    jinja.globals.update({each.__name__: each for each in FUNCTIONS})
    # A context processor would work the layout's values out for every move's fragment too.
    jinja.globals.update(layout=layout, RUN_STEPS=RUN_STEPS)
