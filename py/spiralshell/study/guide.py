"""A short strategy guide. Its figures are read from the file that `tools.study.measure` writes."""

import json
from typing import NamedTuple

from spiralshell.games import rules_for
from spiralshell.phrases import Phrase
from spiralshell.study.diagram import Diagram
from spiralshell.study.knowledge import knowledge_of


class Tip(NamedTuple):
    title: Phrase
    text: Phrase
    diagram: Diagram | None = None


class Guide(NamedTuple):
    method: Phrase  # where the figures come from
    tips: tuple[Tip, ...]


def measurements_file(variant: str) -> str:
    """The name of a game's file in `study/data`."""
    return f"{rules_for(variant).name}-measurements.json"


def guide_for(variant: str, measurements: str) -> Guide | None:
    """`measurements` is the text of the game's file."""
    module = knowledge_of(variant, "guide")
    if module is None:
        return None
    figures = json.loads(measurements)
    method = Phrase(
        "These figures come from {games} games that the computer played against itself. "
        "A score counts a win as 100% and a draw as 50%. People may play differently.",
        games=figures["games"],
    )
    return Guide(method, module.tips(figures))
