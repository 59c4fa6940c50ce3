from functools import cache
from random import Random
from statistics import fmean

import pytest

from app.core.caddie import outlook
from app.core.caddie.costs import choices
from app.core.caddie.sight import Sight
from app.core.engine.code import RoundCode
from app.core.engine.kinds import Kind
from app.core.engine.round import tee
from app.core.engine.rules import Rules
from tests.support.lines import START, drawn, greedy


@cache
def expected(position):
    """By trying everything, with the engine's own rules."""
    if position.is_over:
        return position.score
    return min(after(position, move) for move in position.legal_moves)


def after(position, move):
    if move != "d":
        return expected(forgetful(position.after(move)))
    stock = position.stock
    orders = ((card, *stock[:index], *stock[index + 1 :]) for index, card in enumerate(stock))
    return fmean(expected(forgetful(position._replace(stock=order).after("d"))) for order in orders)


def forgetful(position):
    return position._replace(foundation=(position.top,), stock=tuple(sorted(position.stock)))


def endgames(rules):
    for seed in range(40):
        position = tee(RoundCode(Kind(rules), seed), 1)
        for move in greedy(position):
            if len(position.stock) <= 4 and position.left <= 12 and len(position.legal_moves) > 1:
                yield position
            position = position.after(move)


def true_costs(position):
    return {move: after(position, move) - expected(position) for move in position.legal_moves}


@pytest.mark.parametrize("rules", Rules)
def test_small_endgames_agree_with_an_exact_search(rules):
    positions = list(endgames(rules))
    assert len(positions) > 40
    for position in positions:
        costs = {choice.move: choice.cost for choice in choices(Sight.of(position))}
        assert costs == pytest.approx(true_costs(position), abs=0.001)


@pytest.mark.parametrize("rules", Rules)
def test_the_method_for_large_positions_comes_close_on_them_too(rules, monkeypatch):
    monkeypatch.setattr(outlook, "EXACT_WORK", 0)
    losses = [true_costs(each)[choices(Sight.of(each))[0].move] for each in endgames(rules)]
    assert fmean(losses) < 0.03


def test_the_order_of_the_stock_cannot_reach_it():
    stock = Random(1).sample(START.stock, len(START.stock))
    assert Sight.of(START._replace(stock=tuple(stock))) == Sight.of(START)


@pytest.mark.parametrize(
    ("position", "moves"),
    [(drawn("", "7D", "2C"), []), (drawn("2C", "7D"), []), (drawn("2C", "7D", "9C"), ["d"])],
)
def test_where_there_is_no_choice(position, moves):
    assert [choice.move for choice in choices(Sight.of(position))] == moves
