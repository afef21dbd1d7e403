"""A recorded game: its tags, its tree of moves and its result."""

import re
from collections.abc import Mapping

from spiralshell.games import Game, Move

FIRST_WINS, SECOND_WINS, DRAW, UNFINISHED = RESULTS = ("1-0", "0-1", "1/2-1/2", "*")

_UNKNOWN = re.compile(r"[\s?.*/:-]*")


def is_unknown(value: str) -> bool:
    """Whether a tag's value is a blank, such as "?", "-" or "????.??.??"."""
    return bool(_UNKNOWN.fullmatch(value))


class Node:
    """The game after one move, and what was said about that move. The root has no move."""

    __slots__ = ("children", "comment", "game", "glyph", "lead", "parent")

    def __init__(self, game: Game, parent: "Node | None" = None) -> None:
        self.game = game
        self.parent = parent
        self.children: list[Node] = []  # the main line first
        self.comment = ""  # after the move; on the root, before the first
        self.lead = ""  # before the move, usually the first of a variation
        self.glyph = ""  # "?!", "$14", "±", or several with spaces between

    def add(self, move: str | Move) -> "Node":
        """The child that this move leads to, made if need be. Raises as `Game.play` does."""
        for child in self.children:
            if str(child.game.last_move) == str(move):
                return child
        return self.branch(move)

    def branch(self, move: str | Move) -> "Node":
        """A new last child, even if another has the same move."""
        child = Node(self.game.play(move), self)
        self.children.append(child)
        return child

    def promote(self) -> None:
        """Make the line that leads here the main line of the whole game."""
        node = self
        while node.parent:
            node.parent.children.remove(node)
            node.parent.children.insert(0, node)
            node = node.parent

    def remove(self) -> None:
        """Drop this move and all that follows it. The root stays."""
        if self.parent and self in self.parent.children:
            self.parent.children.remove(self)

    def main_line(self) -> list["Node"]:
        """This node, then each first child to the end."""
        line = [self]
        while line[-1].children:
            line.append(line[-1].children[0])
        return line

    def __repr__(self) -> str:
        return f"<Node {self.game.ply}: {self.game.last_move}>"


class Record:
    """`tags` leaves out Game, From and Result, which are derived from the rest."""

    def __init__(
        self, root: Node, tags: Mapping[str, str] | None = None, result: str = UNFINISHED
    ) -> None:
        self.root = root
        self.tags = dict(tags or {})
        self._declared = result

    @classmethod
    def of(
        cls, game: Game, tags: Mapping[str, str] | None = None, result: str = UNFINISHED
    ) -> "Record":
        start, *later = game.history
        root = node = Node(start)
        for step in later:
            node.children.append(Node(step, node))
            node = node.children[0]
        return cls(root, tags, result)

    def tag(self, name: str) -> str:
        """The tag's value, or "" where it is missing or unknown."""
        value = self.tags.get(name, "")
        return "" if is_unknown(value) else value

    @property
    def game(self) -> Game:
        """The end of the main line."""
        return self.root.main_line()[-1].game

    @property
    def has_notes(self) -> bool:
        line = self.root.main_line()
        return any(node.comment or node.lead or node.glyph or node.children[1:] for node in line)

    @property
    def result(self) -> str:
        """What the moves show; failing that, the resignation or agreed draw that was set."""
        game = self.game
        if game.result is None:
            return self._declared
        if game.result.winner is None:
            return DRAW
        return FIRST_WINS if game.result.winner == game.rules.sides[0] else SECOND_WINS

    @result.setter
    def result(self, result: str) -> None:
        self._declared = result
