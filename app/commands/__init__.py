"""The subcommands of `golf` that need no site. app.cli gathers them."""


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")
