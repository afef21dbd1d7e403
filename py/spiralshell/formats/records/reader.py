"""Reads every game of a file, at once or a little at a time."""

from collections.abc import Iterator

from spiralshell.formats.records import words
from spiralshell.formats.records.decoding import decode
from spiralshell.formats.records.drafts import Draft, read_drafts
from spiralshell.formats.records.record import Record
from spiralshell.formats.records.variant import replay
from spiralshell.formats.records.words import RecordError


def read_records(data: bytes | str) -> list[Record]:
    """At least one record. Raises RecordError."""
    return [item for item in read_gradually(data) if isinstance(item, Record)]


def read_gradually(data: bytes | str) -> Iterator[Record | float]:
    """Each record and, after every little work, the fraction done. Raises RecordError.

    The fraction never falls and ends at 1. Records before a bad one come before the error.
    """
    text = decode(data)
    scanned = replayed = games = 0

    def fraction() -> float:
        return (scanned + replayed) / (2 * len(text))  # the text is gone through twice

    for draft in read_drafts(text):
        if isinstance(draft, Draft):
            steps = replay(draft)
            try:
                while True:
                    replayed = max(replayed, next(steps))
                    yield fraction()
            except StopIteration as finish:
                record: Record = finish.value
            yield record
            games += 1
            if draft.body:
                replayed = max(replayed, draft.body[-1].offset)
        else:
            scanned = draft
        yield fraction()
    if not games:
        raise RecordError(words.NO_GAME)
    yield 1.0
