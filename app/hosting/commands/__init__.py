"""The subcommands of `golf` that need no site. app.cli gathers them."""
