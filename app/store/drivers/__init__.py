"""What differs between SQLite and PostgreSQL.

All of a worker's requests share one thread, so nothing here may wait inside C. Waiting in Python
lets the other requests run.
"""

TIMEOUT_SECONDS = 3  # less than the page waits for a reply, so that players see the 503
