"""The yardstick for a move: a bare route that reads one row, updates it and renders 35 buttons.

It uses Flask-SQLAlchemy's ORM in the usual way, under the game's gunicorn and SQLite settings.
"""

from gevent import monkey

monkey.patch_all()  # as `golf serve` does

import click
from flask import Flask, render_template
from sqlalchemy import event, text
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

from app.config import Settings
from app.database import db
from app.hosting.server.workers import serve

ROWS = 1000
BUTTONS = """<form method="post"><input type="hidden" name="version" value="{{ version }}">
{% for n in range(35) %}<button name="card" value="{{ n }}">{{ n }}</button>{% endfor %}</form>"""


class Base(DeclarativeBase):
    pass


class Row(Base):
    __tablename__ = "rows"
    id: Mapped[int] = mapped_column(primary_key=True)
    version: Mapped[int] = mapped_column(default=0)


@click.command()
@click.option("--port", type=int, required=True)
def main(port: int) -> None:
    settings = Settings.from_environment()
    settings.data_dir.mkdir()
    app = Flask(__name__)
    app.config.update(SETTINGS=settings, SQLALCHEMY_DATABASE_URI=settings.database_url)
    db.init_app(app)
    buttons = app.jinja_env.from_string(BUTTONS)

    @app.post("/<int:number>")
    def move(number: int) -> str:
        row = db.get_or_404(Row, number)
        row.version = version = row.version + 1
        db.session.commit()
        return render_template(buttons, version=version)

    app.add_url_rule("/healthz", "health", lambda: "ok")
    with app.app_context():
        event.listen(db.engine, "connect", lambda new, _: new.execute("PRAGMA synchronous = FULL"))
        db.session.execute(text("PRAGMA journal_mode = WAL"))
        Base.metadata.create_all(db.engine)
        db.session.add_all(Row(id=number) for number in range(ROWS))
        db.session.commit()
        db.engine.dispose()
    serve(app, f"127.0.0.1:{port}")


if __name__ == "__main__":
    main()
