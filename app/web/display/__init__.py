"""What templates are given: typed views, wording, charts and cached cards. It reads no rows."""
