"""The pages that are the same for everyone: help, errors and a private site's password."""
