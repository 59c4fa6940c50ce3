"""The site's English words, outside a request."""

from flask import Flask

from app.table import sentences
from app.web import language


def said(refused):
    language.init_app(app := Flask(__name__))
    with app.test_request_context():
        return sentences.refusal(refused)
