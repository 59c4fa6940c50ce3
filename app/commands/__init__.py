"""The subcommands of `golf`, which app.cli gathers."""
