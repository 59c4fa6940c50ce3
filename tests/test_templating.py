"""The check that every test of the site runs under, and what templates are given."""

from types import ModuleType

import pytest
from flask import render_template_string, session

from app.models.players import Player


@pytest.mark.parametrize(
    ("fault", "said"),
    [(lambda: Player.of("nobody"), "ran SELECT"), (lambda: session.update(a=1), "the cookie")],
)
def test_a_template_that_loads_or_stores_fails_its_test(app, fault, said, faults_in_templates):
    with app.test_request_context():
        render_template_string("{{ fault() }}", fault=fault)
    assert said in faults_in_templates[-1]
    faults_in_templates.clear()


def test_no_template_is_given_a_whole_module(app):
    assert not [each for each in app.jinja_env.globals.values() if isinstance(each, ModuleType)]
