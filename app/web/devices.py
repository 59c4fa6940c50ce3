"""Which device a browser is, when its cookies know it as several.

That comes of a start with another key or an empty database, of plain HTTP beside HTTPS, and of a
frame on another site. In each case the browser was a stranger for a while, and got a new id.
"""

from flask import Flask, g, request
from sqlalchemy import func, select

from app.database import db
from app.models.games import SavedGame
from app.models.players import Device
from app.web import cookie


def init_app(app: Flask) -> None:
    app.before_request(_follow_the_games)


def _follow_the_games() -> None:
    session = cookie.session()
    if request.endpoint == "static" or len(session.devices) < 2:
        return
    # Anyone on the network can set a plain cookie, so it does not displace a Secure one's player.
    secure = {sent.device for sent in session.sent if sent.is_secure}
    players = _players(session.devices)
    if device := max(players, key=lambda each: each in secure, default=None):
        g.other_players = set(players.values()) - {players[device]}
        if device != session.get("device"):
            session.become(device)


def _players(devices: list[str]) -> dict[str, int]:
    """The player of each device that has one. The player with the most games comes first."""
    games = select(func.count()).where(SavedGame.player_id == Device.player_id).scalar_subquery()
    query = select(Device.id, Device.player_id).where(Device.id.in_(devices))
    with db.engine.connect() as connection:
        rows = connection.execute(query.order_by(games.desc(), Device.player_id, Device.id))
        return dict(rows.all())
