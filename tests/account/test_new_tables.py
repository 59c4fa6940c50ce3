"""A table that a feature adds is merged, downloaded and deleted with its player, unlisted."""

import json

import pytest
from sqlalchemy import Column, ForeignKey, Table, Text, insert

from app.database import db
from app.database.model import Model
from app.models.players import owner_columns
from tests.support.stored import everything, rows
from tests.support.tables import execute
from tests.support.transfers import accept, transfer_link


@pytest.fixture
def app(make_app):
    """These tests change its tables, so it is not the shared one."""
    return make_app()


@pytest.fixture
def cups(app, player, friend):
    """The player has won the Spring cup, and the friend the Autumn cup."""
    owner = Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), primary_key=True)
    table = Table("cups", Model.metadata, owner, Column("name", Text, primary_key=True))
    player.rename("Ada")
    friend.rename("Bo")
    with app.app_context():
        table.create(db.engine)
        execute(insert(table).values([(1, "Spring"), (2, "Autumn")]))
    yield table
    Model.metadata.remove(table)


def test_it_is_downloaded_merged_and_deleted(app, player, friend, cups):
    assert json.loads(player.get("/me/data.json").html)["cups"] == [{"name": "Spring"}]
    accept(player, transfer_link(friend))
    assert rows(app, cups) == [(2, "Autumn"), (2, "Spring")]
    player.post("/me/delete")
    assert rows(app, cups) == []


def test_a_clash_that_nobody_has_settled_stops_the_merge(app, player, friend, cups):
    with app.app_context():
        execute(insert(cups).values([(1, "Autumn")]))
    link = transfer_link(friend)
    before = everything(app)
    assert accept(player, link).status == 409
    assert everything(app) == before


def test_every_column_that_names_a_player_goes_with_them():
    tables = Model.metadata.sorted_tables
    columns = (column for table in tables for column in table.c)
    named = {column for column in columns if "player" in column.name or "opponent" in column.name}
    assert named == set(owner_columns())
    assert all(key.ondelete for column in named for key in column.foreign_keys)
