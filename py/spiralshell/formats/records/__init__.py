"""Records: `.pgn` files of games, with their comments and variations.

Reading goes from bytes to text (`decoding`), to `tokens`, to one unchecked draft a game (`drafts`),
and only then through the rules (`variant`, `replay`).
"""

from spiralshell.formats.records.reader import read_gradually, read_records
from spiralshell.formats.records.record import Node, Record
from spiralshell.formats.records.words import RecordError
from spiralshell.formats.records.writer import write_record

__all__ = ["Node", "Record", "RecordError", "read_gradually", "read_records", "write_record"]
