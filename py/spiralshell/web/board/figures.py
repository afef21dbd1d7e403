"""Diagrams with their captions, drawn by the real board code."""

from collections.abc import Iterable

import htpy as h

from spiralshell.games.look import BoardStyle
from spiralshell.language import tr
from spiralshell.phrases import Phrase
from spiralshell.study.diagram import Diagram
from spiralshell.study.rulebook import SOURCE_LABELS, Section
from spiralshell.web.board.drawing import backdrop_definitions, diagram
from spiralshell.web.board.picture import Picture, arrow_for, picture_of, refused_arrow


def illustrated(title: Phrase, text: h.Node, picture: Diagram | None) -> h.Element:
    return h.section(".illustrated")[h.div[h.h2[tr(title)], text], picture and figure(picture)]


def definitions(figures: Iterable[Diagram | None], style: BoardStyle) -> h.Element:
    """The backdrops that these figures share."""
    return backdrop_definitions((each.game.rules for each in figures if each), style)


def source_label(section: Section) -> h.Element:
    return h.span(class_=["source", section.source])[tr(SOURCE_LABELS[section.source])]


def figure(shown: Diagram) -> h.Element:
    return h.figure[board_of(shown), h.figcaption[tr(shown.caption)]]


def board_of(shown: Diagram) -> h.Element:
    return diagram(marked(picture_of(shown.game), shown), shown.position, shares_backdrop=True)


def marked(picture: Picture, shown: Diagram) -> Picture:
    """With the diagram's arrows, glows and rings."""
    game = shown.game
    allowed = [arrow_for(game, move) for move in shown.arrow_moves]
    refused = [refused_arrow(game, move) for move in shown.refused_moves]
    arrows = (*refused, *allowed)
    return picture._replace(arrows=arrows, highlights=shown.highlights, dangers=shown.doubts)
