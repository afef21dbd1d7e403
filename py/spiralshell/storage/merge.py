"""The one merge. Repeating it changes nothing, and neither order nor grouping matters.

It knows no kind of entry, so it serves as well for fields that a later release has added.
"""

import json
from itertools import pairwise
from typing import NamedTuple

from spiralshell.storage.decoder import Count, decode
from spiralshell.storage.entries import Fields, read_entry

REVISIONS = "rev"  # how often each field has changed; a fact never does, and has none
LINES = "lines"  # the courses that a game has taken


class _Line(NamedTuple):
    log: str
    rev: Count = 0


class _Mergeable(NamedTuple):
    rev: dict[str, Count] = {}  # noqa: RUF012
    lines: tuple[_Line, ...] = ()


def read_fields(text: str) -> Fields:
    """An entry that can be merged. Raises StoredDataError."""
    _, fields = read_entry(text)
    decode(_Mergeable, fields)
    return fields


def merge(ours: Fields, theirs: Fields) -> Fields:
    """Every field of both. Where they differ, the later revision; no clock is asked."""
    merged = ours | theirs
    our_revisions, their_revisions = ours.get(REVISIONS, {}), theirs.get(REVISIONS, {})
    for name in (ours.keys() & theirs.keys()) - {REVISIONS, LINES}:
        lead = our_revisions.get(name, 0) - their_revisions.get(name, 0)
        differs = ours[name] != theirs[name]
        if differs and (lead > 0 or (not lead and _text(ours[name]) > _text(theirs[name]))):
            merged[name] = ours[name]
    if REVISIONS in merged:
        merged[REVISIONS] = {
            name: max(our_revisions.get(name, 0), their_revisions.get(name, 0))
            for name in our_revisions | their_revisions
        }
    if LINES in merged:
        merged[LINES] = _furthest([*ours.get(LINES, ()), *theirs.get(LINES, ())])
    return merged


def revision(fields: Fields, name: str) -> int:
    return int(fields.get(REVISIONS, {}).get(name, 0))


def revised(fields: Fields, changes: Fields) -> Fields:
    """What to merge into `fields`, so that these values replace those that it has."""
    news = {name: value for name, value in changes.items() if fields.get(name) != value}
    return news and news | {REVISIONS: {name: revision(fields, name) + 1 for name in news}}


def only(fields: Fields, names: set[str]) -> Fields:
    """These fields, with their revisions."""
    revisions = {name: count for name, count in fields.get(REVISIONS, {}).items() if name in names}
    kept = {name: value for name, value in fields.items() if name in names and name != REVISIONS}
    return kept | ({REVISIONS: revisions} if revisions else {})


def _furthest(lines: list[Fields]) -> list[Fields]:
    """A log only grows, so one that another begins with is an earlier state of that one."""
    if len(lines) > 1:
        lines = sorted(lines, key=lambda line: (line["log"], line.get("rev", 0), _text(line)))
    passed = pairwise(lines)
    return [line for line, after in passed if not after["log"].startswith(line["log"])] + lines[-1:]


def _text(value: object) -> str:
    return json.dumps(value, sort_keys=True)
