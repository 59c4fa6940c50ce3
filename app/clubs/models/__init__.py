"""What is stored of a club. A club knows its parts, and no part knows its club."""
