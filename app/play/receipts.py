"""Which batches of presses a game has had, so that one that is sent again is not made twice."""

from typing import NamedTuple

TAB_ID_LENGTH = 8  # a batch's id begins with its tab's
TABS_KEPT = 20
PLAIN_FORM = "-"  # in place of an id


class Receipt(NamedTuple):
    batch: str
    made: int  # how many of its presses


def with_receipt(receipts: tuple[Receipt, ...], batch: str, made: int) -> tuple[Receipt, ...]:
    """The latest first. A tab sends one batch at a time, so it needs only its last receipt."""
    new = Receipt(batch or PLAIN_FORM, made)
    others = (each for each in receipts if each.batch[:TAB_ID_LENGTH] != new.batch[:TAB_ID_LENGTH])
    return (new, *others)[:TABS_KEPT]
