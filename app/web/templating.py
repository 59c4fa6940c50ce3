"""What templates can call."""

import secrets

from flask import Flask, url_for

from app.engine.cards import rank_name
from app.engine.round import HOLES, PAR, VERY_GOOD
from app.engine.rules import Rules, ranks_that_fit
from app.web import fields, fragments, links, names, proxy, visitor, wording


def init_app(app: Flask) -> None:
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.filters.update(
        counted=wording.counted, plain=wording.plain, rank_name=rank_name, signed=wording.signed
    )
    app.jinja_env.globals.update(
        HOLES=HOLES,
        PAR=PAR,
        VERY_GOOD=VERY_GOOD,
        Rules=Rules,
        ranks_that_fit=ranks_that_fit,
        links=links,
        visitor=visitor,
        wording=wording,
        columns=fragments.columns,
        counters=fragments.counters,
        foundation=fragments.foundation,
        icon=fragments.icon,
        scorecard=fragments.scorecard,
        stock=fragments.stock,
        tools=fragments.tools,
        shown_name=names.shown_name,
        public_url=proxy.public_url,
        nonce=secrets.token_hex,
        static=lambda filename: url_for("static", filename=filename),
        this_page=fields.this_page,
    )
