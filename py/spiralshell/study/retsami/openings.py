"""Retsami's main openings, along lines of its book. The notes are model-written."""

from spiralshell.phrases import Phrase
from spiralshell.study.annotated import AnnotatedGame
from spiralshell.study.openings import Opening

OPENINGS = (
    Opening(
        1,
        AnnotatedGame(
            "retsami",
            Phrase("The long stride"),
            Phrase("White runs at once, and does not mind being taken."),
            "8-17 1x17 @1",
            {
                1: Phrase("No first move goes further."),
                2: Phrase("But Red can take it, along the long diagonal."),
                3: Phrase("White comes back on that diagonal, and threatens to take in turn."),
            },
        ),
    ),
    Opening(
        1,
        AnnotatedGame(
            "retsami",
            Phrase("The short step"),
            Phrase("White steps to the first corner, and lets Red go in front."),
            "8-9 7x9 @8",
            {
                2: Phrase("Red takes, and is in the lead."),
                3: Phrase("White comes back just behind. Now Red’s leader is in danger."),
            },
        ),
    ),
    Opening(
        1,
        AnnotatedGame(
            "retsami",
            Phrase("The early take"),
            Phrase("White takes on the very first move. The book finds that it gains nothing."),
            "2x3 @2",
            {2: Phrase("The piece is back already, and threatens the one that took it.")},
        ),
    ),
)
