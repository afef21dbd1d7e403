"""The layer of cells over a live board, for fingers, keys and screen readers."""

import htpy as h

from spiralshell.games import all_games
from spiralshell.games.look import look_for
from spiralshell.language import tr
from spiralshell.web.board.picture import Picture
from spiralshell.web.widgets.cache import cached_view

Attributes = dict[str, str]


def cell_layer(game: str) -> h.Element:
    """With what never changes about each cell."""
    look = look_for(game)
    radius = look.cell_radius
    box = {"width": 2 * radius, "height": 2 * radius, "rx": look.cell_rounding}
    return h.g(".cells", data_look=game)[
        (
            h.rect(box, x=x - radius, y=y - radius, data_cell=cell, role="button")
            for cell in all_games()[game].cells
            for x, y in [look.centres[cell]]
        )
    ]


def cell_attributes(picture: Picture, cursor: str) -> dict[str, Attributes]:
    """All that does change, by cell."""
    rules, pieces = picture.rules, picture.pieces
    cursor = cursor if cursor in rules.cells else rules.cells[0]
    cells = dict(_empty_cells(rules.name))
    for cell in {*pieces, *picture.targets, *picture.highlights, *picture.dangers, cursor}:
        states = (
            cell in picture.targets,
            cell in picture.risky or cell in picture.dangers,
            cell in picture.highlights,
            cell == picture.selected,
            cell == cursor,
        )
        cells[cell] = _cell(rules.name, cell, pieces.get(cell), *states)
    return cells


@cached_view(4)
def _empty_cells(game: str) -> dict[str, Attributes]:
    return {cell: _cell(game, cell, None) for cell in all_games()[game].cells}


@cached_view(2048)
def _cell(
    game: str,
    cell: str,
    side: str | None,
    is_target: bool = False,
    is_risky: bool = False,
    is_highlighted: bool = False,
    is_selected: bool = False,
    has_cursor: bool = False,
) -> Attributes:
    label = [cell, tr(all_games()[game].side_names[side]) if side else tr("empty")]
    if is_highlighted:
        label.append(tr("glowing") if side else tr("star"))
    if is_risky:
        label.append(tr("danger"))
    if is_target:
        label.append(tr("can be taken") if side else tr("possible move"))
    if is_selected:
        label.append(tr("selected"))
    return {
        "class": "reachable" * (is_target or bool(side)),
        "tabindex": "0" if has_cursor else "-1",
        "aria-label": ", ".join(label),
    }
