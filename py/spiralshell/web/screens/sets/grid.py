"""Who solved what."""

from collections.abc import Sequence

import htpy as h

from spiralshell.formats.results import Mark, Results
from spiralshell.language import tr
from spiralshell.phrases import Phrase
from spiralshell.web.widgets.icons import icon

_MARKS = {
    Mark.SOLVED: ("check", Phrase("Solved at the first try")),
    Mark.HELPED: ("hint", Phrase("Solved after a hint or a wrong move")),
    Mark.UNSOLVED: ("close", Phrase("Not solved, or the answer was shown")),
    Mark.UNTRIED: ("", Phrase("Not tried")),
}


def mark_view(digit: str) -> h.Element:
    mark = Mark(int(digit))
    symbol, words = _MARKS[mark]
    badge = h.span(class_=["mark", mark.name.lower()], role="img", aria_label=tr(words))
    return badge[symbol and icon(symbol)]


def legend() -> h.Element:
    return h.ul(".legend.note")[
        (
            h.li[h.span(aria_hidden="true")[mark_view(str(mark))], tr(words)]
            for mark, (_, words) in _MARKS.items()
        )
    ]


def solved_in(marks: Sequence[str]) -> int:
    return sum(int(mark) >= Mark.HELPED for mark in marks)


def grid_view(rows: Sequence[Results], size: int) -> h.Node:
    columns = zip(*(row.marks for row in rows), strict=True)
    table = h.table("#grid")[
        h.tr[h.th(scope="col")[tr("Name")], (h.th(scope="col")[n + 1] for n in range(size))],
        (
            h.tr(data_marks=row.marks)[
                h.th(scope="row")[
                    h.bdi[row.name or tr("No name")], h.small[f"{solved_in(row.marks)}/{size}"]
                ],
                (h.td[mark_view(mark)] for mark in row.marks),
            ]
            for row in rows
        ),
        len(rows) > 1
        and h.tr[h.th(scope="row")[tr("Solved by")], (h.td[solved_in(c)] for c in columns)],
    ]
    return [table, legend()]
