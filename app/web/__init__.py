"""What every feature's requests share: the cookie, guards, limits, forms, htmx and addresses."""
