"""A club's arithmetic and its calendar, which know neither Flask nor SQL."""
