"""What every template may call. It formats and links; a view loads whatever it shows."""

from flask import Flask
from jinja2 import StrictUndefined

from app.clubs.pages import this_week
from app.coaching import advice, ranking
from app.core.engine.hole import RUN_STEPS
from app.table import grades, markup, sentences
from app.tour.regions import course_name
from app.web import addresses, labels, links, proxy
from app.web.layout import layout

FILTERS = {
    "against_par": sentences.against_par,
    "card_name": labels.card_name,
    "course_name": course_name,
    "day_and_time": labels.day_and_time,
    "full_stop": sentences.full_stop,
    "hint_advice": sentences.hint_advice,
    "in_brief": sentences.in_brief,
    "kind_title": labels.kind_title,
    "length_name": labels.length_name,
    "mark": grades.mark,
    "moment": labels.moment,
    "month_name": labels.month_name,
    "names": this_week.names,
    "number": labels.format_number,
    "qr_code": addresses.qr_code,
    "rank_name": ranking.rank_name,
    "ranks_to_come": markup.ranks_to_come,
    "reading": sentences.reading,
    "reminder": sentences.reminder,
    "rules_title": labels.rules_title,
    "size_of": advice.size_of,
    "step_of": markup.step_of,
    "turns": markup.turns,
    "what_fits": markup.what_fits,
    "with_rules": labels.with_rules,
}
FUNCTIONS = (
    *(addresses.asking, addresses.current_url, addresses.return_url, proxy.public_url),
    *(links.daily_url, links.review_url, links.round_url),
    *(links.share_url, links.table_url, links.today_url),
    *(labels.help_taken, labels.weekdays, sentences.no_caddie, markup.cached, markup.table_token),
)


def init_app(app: Flask) -> None:
    jinja = app.jinja_env
    # No template has globals of its own, and Jinja's ChainMap for them slows every render.
    jinja.make_globals = lambda _own: jinja.globals  # type: ignore[method-assign, assignment]
    jinja.undefined = StrictUndefined
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.filters.update(FILTERS)
    jinja.globals.update({function.__name__: function for function in FUNCTIONS})
    # A context processor would work the layout's values out for every move's fragment too.
    jinja.globals.update(layout=layout, RUN_STEPS=RUN_STEPS)
