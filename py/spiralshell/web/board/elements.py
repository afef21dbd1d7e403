"""The live board's own SVG elements. Showing a picture changes only those that differ."""

import htpy as h

from spiralshell.web.board.cells import Attributes, cell_attributes, cell_layer
from spiralshell.web.board.drawing import live_shapes
from spiralshell.web.board.picture import Picture
from spiralshell.web.seams.platform import Element


def empty_board(game: str, shapes: h.Node = None) -> h.Node:
    """What goes in the slot: a group for the drawing, under the cells."""
    return [h.g("#drawing", aria_hidden="true")[shapes], cell_layer(game)]


class BoardElements:
    def __init__(self) -> None:
        self._owned: tuple[Element, str] | None = None  # the slot, and the game drawn in it
        self._shapes: dict[str, Element] = {}  # by their markup
        self._cells: dict[str, Element] = {}
        self._attributes: dict[str, Attributes] = {}

    def show(self, slot: Element, picture: Picture, cursor: str) -> None:
        if self._owned != (slot, picture.rules.name):
            self._take_over(slot, picture.rules.name)
        self._show_shapes(dict.fromkeys(live_shapes(picture)))
        self._show_cells(cell_attributes(picture, cursor))

    def _take_over(self, slot: Element, game: str) -> None:
        """What is there is kept if it is this game's, as the picture shown before Python is."""
        layer = slot.lastElementChild
        if not (layer and layer.getAttribute("data-look") == game):
            slot.innerHTML = str(h.fragment[empty_board(game)])
        self._drawing, cells = slot.children
        self._shapes = {shape.outerHTML: shape for shape in self._drawing.children}
        self._cells = {cell.getAttribute("data-cell"): cell for cell in cells.children}
        self._owned, self._attributes = (slot, game), {}

    def _show_shapes(self, wanted: dict[str, None]) -> None:
        """An element stays if it is still wanted, and in the same order among those that are."""
        old, self._shapes = self._shapes, {}
        as_shown, as_wanted = (m for m in old if m in wanted), (m for m in wanted if m in old)
        kept = {one for one, other in zip(as_shown, as_wanted, strict=True) if one == other}
        for markup in old.keys() - kept:
            old[markup].remove()
        below: Element | None = None
        for markup in wanted:
            below = old[markup] if markup in kept else self._insert(markup, below)
            self._shapes[markup] = below

    def _insert(self, markup: str, below: Element | None) -> Element:
        if below is None:
            self._drawing.insertAdjacentHTML("afterbegin", markup)
            return self._drawing.firstElementChild
        below.insertAdjacentHTML("afterend", markup)
        return below.nextElementSibling

    def _show_cells(self, wanted: dict[str, Attributes]) -> None:
        """Cells are changed in place, since one may hold the focus or be under a finger."""
        for cell, attributes in wanted.items():
            if attributes != (shown := self._attributes.get(cell, {})):
                for name, value in attributes.items() - shown.items():
                    self._cells[cell].setAttribute(name, value)
        self._attributes = wanted
