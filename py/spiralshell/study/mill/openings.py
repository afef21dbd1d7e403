"""Pentagon Mill's main openings, along lines of its book. The notes are model-written."""

from spiralshell.phrases import Phrase
from spiralshell.study.annotated import AnnotatedGame
from spiralshell.study.openings import Opening

OPENINGS = (
    Opening(
        2,
        AnnotatedGame(
            "mill",
            Phrase("The far crossing"),
            Phrase("Both sides take crossings. Dark lets Light have the first mill."),
            "b1 b5 b3 b7 b2 b0 b4xb0",
            {
                2: Phrase("Dark picks a crossing far from Light’s."),
                5: Phrase("The corner between two crossings gets two mills ready."),
                6: Phrase("Dark can block only one."),
                7: Phrase("Light is a piece ahead. Yet the book finds the game about level!"),
            },
        ),
    ),
    Opening(
        2,
        AnnotatedGame(
            "mill",
            Phrase("The near crossing"),
            Phrase("Dark stays close, and keeps Light’s pieces apart."),
            "b1 b3 b5 b7 b9 b0",
            {
                2: Phrase("Dark picks the next crossing."),
                5: Phrase("Light has three of the five crossings, and two of them share a corner."),
                6: Phrase("Dark takes that corner, before Light can get two mills ready there."),
            },
        ),
    ),
    Opening(
        1,
        AnnotatedGame(
            "mill",
            Phrase("The corner opening"),
            Phrase("A corner is a tempting start. The book does not advise it."),
            "a0 b1 b9 b3",
            {
                1: Phrase("Only two paths meet here."),
                2: Phrase("Dark takes the first crossing, where four paths meet."),
                4: Phrase("Dark has two crossings to Light’s one, and the book favours Dark."),
            },
        ),
    ),
)
