"""A game of the engine against itself, with notes to read move by move."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from spiralshell.formats.records import Record
from spiralshell.games import Game
from spiralshell.phrases import Phrase
from spiralshell.study.knowledge import knowledge_of

PROVENANCE = Phrase(
    "The computer played both sides. The notes were written by a language model, "
    "and checked against the rules by a program."
)


class AnnotatedGame(NamedTuple):
    variant: str
    title: Phrase
    introduction: Phrase
    moves: str  # separated by spaces
    notes: Mapping[int, Phrase]  # by `Game.ply` once the move is played, so from 1

    @property
    def game(self) -> Game:
        return Game(self.variant).play_all(self.moves.split())

    def record(self, translate: Callable[[Phrase], str] = str, *, credit: bool = True) -> Record:
        record = Record.of(self.game, {"Event": translate(self.title)})
        nodes = record.root.main_line()
        record.root.comment = " ".join(map(translate, (self.introduction, *[PROVENANCE] * credit)))
        for ply, note in self.notes.items():
            nodes[ply].comment = translate(note)
        return record


def annotated_game_for(variant: str) -> AnnotatedGame | None:
    module = knowledge_of(variant, "annotated")
    return module.GAME if module else None
