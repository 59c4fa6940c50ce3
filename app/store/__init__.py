"""Tables and queries: the only package that knows SQL. docs/stored-format.md describes the rows."""
