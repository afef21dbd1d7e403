"""A tree of variations, written out in reading order."""

from collections.abc import Mapping
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from spiralshell.formats.records import Node
from spiralshell.formats.records.display import shown_comment, shown_glyph
from spiralshell.web.widgets.cache import cached_view
from spiralshell.web.widgets.move_list import move_button, number_of, scroller

_MOST_SHOWN = 500


class Entry(NamedTuple):
    node: Node
    opens: bool = False  # a variation starts here
    closes: int = 0  # how many end here
    depth: int = 0


def in_reading_order(root: Node) -> list[Entry]:
    """Each move, then the alternatives to it, then what follows it."""
    entries: list[Entry] = []
    # A node whose children are still to be listed, one to list first, or None to close a bracket.
    pending: list[tuple[Node, int, bool] | None] = [(root, 0, False)]
    while pending:
        task = pending.pop()
        if task is None:
            entries[-1] = entries[-1]._replace(closes=entries[-1].closes + 1)
            continue
        node, depth, opens = task
        if opens:
            entries.append(Entry(node, True, depth=depth))
        if node.children:
            main, *others = node.children
            entries.append(Entry(main, depth=depth))
            pending.append((main, depth, False))
            for other in reversed(others):
                pending += [None, (other, depth + 1, True)]
    return entries


def tree_view(entries: list[Entry], current: Node, marks: Mapping[Node, str]) -> h.Node:
    """A move's button jumps to its index in `entries`. A record's own mark hides the review's."""
    place = next((index for index, entry in enumerate(entries) if entry.node is current), 0)
    first = max(0, min(place - _MOST_SHOWN // 2, len(entries) - _MOST_SHOWN))
    moves, is_interrupted = [], True
    for index, (node, opens, closes, depth) in enumerate(entries[first:][:_MOST_SHOWN], first):
        number, mark = number_of(node.game), shown_glyph(node.glyph) or marks.get(node, "")
        notes = shown_comment(node.lead), shown_comment(node.comment)
        is_numbered = is_interrupted or opens or notes[0] or number.endswith(".")
        label = number if is_numbered else "", str(node.game.last_move), mark
        moves.append((depth > 0, _move(label, index, node is current, opens, closes, depth, notes)))
        is_interrupted = bool(closes or notes[1])
    runs = (
        (aside, "".join(text for _, text in run)) for aside, run in groupby(moves, itemgetter(0))
    )
    rows = [str(h.div(".aside")[Markup(run)]) if aside else run for aside, run in runs]
    return scroller(rows, "paired tree")


@cached_view(2 * _MOST_SHOWN)
def _move(
    label: tuple[str, str, str],
    index: int,
    is_current: bool,
    opens: bool,
    closes: int,
    depth: int,
    notes: tuple[str, str],
) -> str:
    """The main line stands in columns. Comments and variations run across them."""
    (number, move, mark), (lead, comment) = label, (note and h.i[note] for note in notes)
    button = move_button([move, mark and h.b(data_mark=mark)[mark]], index, is_current)
    if not depth:
        numbered = number and [h.span(".number")[f"{number} "], "…" in number and h.span]
        return str(h.span(".numbered")[lead, numbered, button, comment])
    return str(h.span["(" * opens, lead, number and f"{number} ", button, comment, ")" * closes])
