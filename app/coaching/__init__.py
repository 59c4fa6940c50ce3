"""The caddie as a player meets it: reviews, retries, drills, skill and rank."""
