"""A hint in two steps: first the piece, then the move and its reason."""

from typing import NamedTuple

from spiralshell.games import Game
from spiralshell.phrases import Phrase
from spiralshell.web.views.picture import Picture, arrow_for

SECONDS = 0.8


class Hint(NamedTuple):
    game: Game
    moves: tuple[str, ...] = ()  # the engine's line; empty while it is looking
    mate: int | None = None
    reason: Phrase | None = None  # set once the whole move is shown

    def revealed(self) -> "Hint":
        from spiralshell.study.hints import reason_for  # not needed at start-up

        return self._replace(reason=reason_for(self.game, self)) if self.moves else self

    @property
    def text(self) -> Phrase:
        if not self.moves:
            return Phrase("Looking for a good move…")
        move = self.game.rules.read_move(self.moves[0])
        if self.reason:
            return Phrase("Try {move}. {reason}", move=move.text, reason=self.reason)
        if move.origin:
            return Phrase(
                "Look at your piece on {cell}. Ask again to see the move.", cell=move.origin
            )
        return Phrase("Play a piece from your hand. Ask again to see where.")

    def drawn_on(self, picture: Picture) -> Picture:
        if not self.moves:
            return picture
        move = self.game.rules.read_move(self.moves[0])
        if self.reason:
            return picture._replace(arrows=(*picture.arrows, arrow_for(self.game, move)))
        return picture._replace(highlights=(move.origin,) if move.origin else ())
