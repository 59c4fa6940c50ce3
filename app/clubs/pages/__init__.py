"""A club's routes and forms, and what its pages say."""
