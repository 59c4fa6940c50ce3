"""The courses that are played for stars: the tour's 36, and a new one every week."""
