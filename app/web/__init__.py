"""What belongs to no one feature: the cookie, guards, limits, forms, links, errors and help."""
