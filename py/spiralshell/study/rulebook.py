"""The rules in our own words, each beside a diagram, with where each rule comes from."""

from typing import Literal, NamedTuple

from spiralshell.phrases import Phrase
from spiralshell.study.diagram import Diagram
from spiralshell.study.knowledge import knowledge_of

Source = Literal["sheet", "inventor", "ours"]

SOURCE_LABELS: dict[Source, Phrase] = {
    "sheet": Phrase("From the rule sheet"),
    "inventor": Phrase("The inventor’s rule"),
    "ours": Phrase("Our ruling, where the sheet is silent"),
}


class Section(NamedTuple):
    id: str
    source: Source
    title: Phrase
    text: Phrase
    diagram: Diagram


class Rulebook(NamedTuple):
    sections: tuple[Section, ...]
    credits: tuple[Phrase, ...]


def rulebook_for(variant: str) -> Rulebook:
    """The usual rules, whatever the variant's options; empty for a game that has no rulebook."""
    module = knowledge_of(variant, "rulebook")
    return module.RULEBOOK if module else Rulebook((), ())
