"""`golf serve`: the site under gunicorn."""
