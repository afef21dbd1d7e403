"""`spiralshell check FILE`: replay a record and print how each game stands."""

import sys
from pathlib import Path

from spiralshell.formats.limits import MAX_FILE_BYTES
from spiralshell.formats.records import Record, RecordError, read_gradually


def run(file: str) -> int:
    """Print one line a game, or else one message on standard error. Returns the exit status."""
    try:
        with Path(file).open("rb") as stream:
            data = stream.read(MAX_FILE_BYTES + 1)  # enough to know that it is too large
        lines = [_summary(item) for item in read_gradually(data) if isinstance(item, Record)]
    except OSError as error:
        print(f"{file}: {error.strerror}", file=sys.stderr)
        return 1
    except RecordError as error:
        print(f"{file}: {error}", file=sys.stderr)
        return 1
    print("\n".join(lines))
    return 0


def _summary(record: Record) -> str:
    game = record.game
    return f"{game.variant}\t{game.position}\t{record.result}"
