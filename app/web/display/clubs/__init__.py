"""What a club's pages are given, and what other pages say of a club."""
