"""A round's leaderboard: everyone's first attempt. The unaided come first."""
