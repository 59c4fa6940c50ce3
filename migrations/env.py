"""Alembic's entry point. `app.hosting.schema.migrate` hands it a connection in a transaction."""

from alembic import context

from app.database.model import Model

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=Model.metadata,
    render_as_batch=True,  # SQLite alters a table by rebuilding it
)
context.run_migrations()
