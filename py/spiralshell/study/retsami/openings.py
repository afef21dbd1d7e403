"""Retsami's main openings. The notes are model-written.

Each plan follows the book. Each race is one of the traps, and ends in a proven win.
"""

from spiralshell.phrases import Phrase
from spiralshell.study.annotated import AnnotatedGame
from spiralshell.study.openings import PLAN, Opening

_DASH = Phrase("The leader dashes next to Home.")
_TAKEN = Phrase("It is taken…")
_GUARDED = Phrase("…but a guard was aiming at the same square. Nothing can stop it now.")

_LONG_STRIDE = (
    AnnotatedGame(
        "retsami",
        PLAN,
        Phrase("Run, and do not mind being taken. A piece that comes back aims at those in front."),
        "8-17 1x17 @1 17-18",
        {
            1: Phrase("No first move goes further."),
            2: Phrase("But Red can take it, along the long diagonal."),
            3: Phrase("White comes back on that diagonal, and threatens to take in turn."),
            4: Phrase("Red steps off it. Red is ahead, and yet the book finds the game level."),
        },
    ),
    AnnotatedGame(
        "retsami",
        Phrase("A leader left in danger"),
        Phrase("Two beginners race. Near Home, being taken is no longer harmless."),
        "8-17 1x17 @1 17-28 6x28 7-15 28-32 3x4 32-45 5-13 45-56 15-19 56-63 4-8 2-7 19-27 63-69 "
        "13-25 69-75 @3 @4 3x75 @6 75-79 4x79 25x79 7x8 79-81",
        {
            20: Phrase("Two red pieces now aim at White’s leader."),
            21: Phrase("White should have moved the leader."),
            22: Phrase("Red takes with one piece, and keeps the other as a guard."),
            24: _DASH,
            25: _TAKEN,
            26: _GUARDED,
        },
    ),
)
_SHORT_STEP = (
    AnnotatedGame(
        "retsami",
        PLAN,
        Phrase("Let Red go in front, and follow. Only a piece that is behind can take."),
        "8-9 7x9 @8",
        {
            1: Phrase("White steps to the first corner."),
            2: Phrase("Red takes, and is in the lead."),
            3: Phrase("White comes back just behind. Now Red’s leader is in danger."),
        },
    ),
    AnnotatedGame(
        "retsami",
        Phrase("The chase"),
        Phrase("Two beginners race. Red runs with one piece, and White follows with two."),
        "8-9 7x9 @8 9-17 8-9 17-25 9-22 25-39 6-12 39-51 12-16 5-15 22-25 51-61 25-39 61-69 39-51 "
        "69-75 16-22 75-78 51-55 15-19 22-32 19-26 32x78 3x4 78-79 4x79 55x79 1x2 79-81",
        {
            23: Phrase("From far behind, White aims at Red’s leader."),
            24: Phrase("Red does not see it."),
            25: Phrase("One take, and White is the one near Home."),
            27: _DASH,
            28: _TAKEN,
            29: _GUARDED,
        },
    ),
)
_EARLY_TAKE = (
    AnnotatedGame(
        "retsami",
        PLAN,
        Phrase("An early take gains nothing. If you are taken, come back behind the taker."),
        "2x3 @2 4x5 @4 6x7 @6",
        {
            2: Phrase("The piece is back already, and threatens the one that took it."),
            6: Phrase("After three takes, Red has every piece back. The game is still level."),
        },
    ),
    AnnotatedGame(
        "retsami",
        Phrase("The guard that waits"),
        Phrase("Two beginners race. Watch the white piece that waits on the first row."),
        "2x3 1-2 8-17 7-12 17-31 12-23 31-38 5x6 38-45 23-32 45-54 32-44 54-61 6-17 61-69 17-24 "
        "69-75 44-47 75-79 47x79 4x79 2x3 79-81",
        {
            15: Phrase("Red can take White’s leader here."),
            16: Phrase("Red runs instead. Now White wins whatever Red does."),
            19: _DASH,
            20: _TAKEN,
            21: _GUARDED,
        },
    ),
)

OPENINGS = (
    Opening(
        "long-stride",
        Phrase("The long stride"),
        Phrase("Run at once, as far as you can."),
        1,
        _LONG_STRIDE,
    ),
    Opening(
        "short-step",
        Phrase("The short step"),
        Phrase("Let the other side lead."),
        1,
        _SHORT_STEP,
    ),
    Opening(
        "early-take",
        Phrase("The early take"),
        Phrase("Take on the very first move."),
        1,
        _EARLY_TAKE,
    ),
)
