"""The arrows and rings that a player draws on the board."""

from spiralshell.web.board.picture import Arrow


class Annotations:
    def __init__(self) -> None:
        self._drawn: list[Arrow] = []
        self._sketch: Arrow | None = None  # still under the finger

    @property
    def arrows(self) -> tuple[Arrow, ...]:
        return (*self._drawn, self._sketch) if self._sketch else tuple(self._drawn)

    def sketch(self, cells: list[str]) -> None:
        """From one cell to another. The same cell twice is a ring, and no cells is nothing."""
        self._sketch = Arrow(tuple(dict.fromkeys(cells)), "drawn") if cells else None

    def finish(self) -> None:
        """Drawing the same thing again rubs it out."""
        sketch, self._sketch = self._sketch, None
        if sketch in self._drawn:
            self._drawn.remove(sketch)
        elif sketch:
            self._drawn.append(sketch)

    def clear(self) -> None:
        self._drawn, self._sketch = [], None
