"""The rules of Pentagon Mill, with pictures."""

from spiralshell.games.mill.board import NAMES
from spiralshell.phrases import Phrase
from spiralshell.study.diagram import Diagram
from spiralshell.study.rulebook import Rulebook, Section

JUNCTIONS = NAMES[1::2]

SECTIONS = (
    Section(
        "goal",
        "sheet",
        Phrase("The aim"),
        Phrase(
            "Three of your pieces on one line make a mill, and a mill removes an enemy piece. "
            "You win when your opponent has fewer than three pieces, or cannot move."
        ),
        Diagram(
            "mill",
            "a0,a1/b5,c8 l 7/7 -",
            Phrase("Light makes a mill on a2 and removes the piece on b5."),
            arrows=("a2xb5",),
            highlights=("a0", "a1", "a2"),
        ),
    ),
    Section(
        "set-up",
        "sheet",
        Phrase("Setting up"),
        Phrase(
            "The board starts empty. Each player holds nine pieces, or twelve in the "
            "Moulin de 12. Choose who starts; after that, each winner starts the next game."
        ),
        Diagram(
            "mill",
            "-/- l 9/9 -",
            Phrase("Of the thirty points, these fifteen are junctions."),
            highlights=JUNCTIONS,
        ),
    ),
    Section(
        "place",
        "sheet",
        Phrase("Placing"),
        Phrase(
            "Take turns to place one piece on any empty point. "
            "Nothing moves until you have placed all your pieces."
        ),
        Diagram(
            "mill",
            "a0,b3/b5,c8 l 7/7 -",
            Phrase("Light may place a piece, but may not move one yet."),
            arrows=("b7",),
            refused=("b3-b2",),
        ),
    ),
    Section(
        "mills",
        "sheet",
        Phrase("Mills"),
        Phrase(
            "A line is one side of a pentagon, or one of the spokes that join the three. "
            "Fill a line with your pieces, and remove one enemy piece for good."
        ),
        Diagram(
            "mill",
            "a0,a1,a2,c3/a7,b7,c4,c7 l 4/4 a1:a0a1a2,s7:a7b7c7",
            Phrase("A light mill on a side, and a dark mill on a spoke."),
            highlights=("a0", "a1", "a2", "a7", "b7", "c7"),
        ),
    ),
    Section(
        "not-mills",
        "sheet",
        Phrase("Not mills"),
        Phrase(
            "The middle piece of a mill always stands on a spoke. Three pieces round a corner "
            "make no mill, and nor do three corners, which no line joins."
        ),
        Diagram(
            "mill",
            "a0,a1,a9/a4,b4,c4 l 6/6 -",
            Phrase("Neither player has a mill."),
            highlights=("a9", "a0", "a1", "a4", "b4", "c4"),
        ),
    ),
    Section(
        "shield",
        "sheet",
        Phrase("A mill is a shield"),
        Phrase("You may not remove a piece that stands in a mill."),
        Diagram(
            "mill",
            "a4,a5,c1/b0,b8,b9,c5 l 5/5 b9:b0b8b9",
            Phrase("Light’s new mill can remove c5, but not b9."),
            arrows=("a6xc5",),
            refused=("a6xb9",),
            highlights=("b8", "b9", "b0"),
        ),
    ),
    Section(
        "removing",
        "ours",
        Phrase("One piece, or none"),
        Phrase(
            "A mill must remove a piece if it can. Two mills made at once remove only one. "
            "If every enemy piece stands in a mill, nothing is removed."
        ),
        Diagram(
            "mill",
            "a0,a1,a3,a4/b5,b7,c2,c8 l 5/5 -",
            Phrase("A piece on a2 makes two mills, and removes one piece."),
            arrows=("a2xb5",),
            highlights=("a0", "a1", "a2", "a3", "a4"),
        ),
    ),
    Section(
        "move",
        "sheet",
        Phrase("Sliding"),
        Phrase(
            "Once your hand is empty, slide one piece along a line to the next point, "
            "which must be empty. Mills count just as before."
        ),
        Diagram(
            "mill",
            "a0,a6,b3,c8/a8,b4,b7,c0 l 0/0 -",
            Phrase("The piece on b3 has three steps. No line joins a0 to b0."),
            arrows=("b3-a3", "b3-b2", "b3-c3"),
            refused=("a0-b0",),
        ),
    ),
    Section(
        "spent",
        "sheet",
        Phrase("Never the same mill twice"),
        Phrase(
            "The same three pieces may not make a mill on the same line again. "
            "At least one of the three must be new."
        ),
        Diagram(
            "mill",
            "a0,a2,b1,c5/a6,b4,b8,c9 l 0/0 a1:a0a2b1",
            Phrase("The piece on b1 has just left this mill, so it may not go back."),
            refused=("b1-a1",),
            highlights=("a0", "a2", "b1"),
        ),
    ),
    Section(
        "remembered",
        "ours",
        Phrase("How long a mill is remembered"),
        Phrase(
            "A mill stays spent wherever its three pieces go, and in whatever order they "
            "return, until one of them is removed. While it stands, it still shields them."
        ),
        Diagram(
            "mill",
            "a0,a2,a3,b1/a6,b4,b8,c9 l 0/0 a1:a0a2a3",
            Phrase("The marked pieces made this mill before. The one on b1 is new, so it counts."),
            arrows=("b1-a1xb4",),
            highlights=("a0", "a2", "a3"),
        ),
    ),
    Section(
        "last-three",
        "sheet",
        Phrase("The last three pieces"),
        Phrase(
            "When you are down to three pieces, each may travel any distance along the lines, "
            "through empty points only. It never jumps."
        ),
        Diagram(
            "mill",
            "a0,a2,b5/a6,b1,b8,c3 l 0/0 -",
            Phrase("From b5 the path to b2 is free, but every path to a1 is blocked."),
            arrows=("b5-b2",),
            refused=("b5-a1",),
            highlights=("b1",),
        ),
    ),
    Section(
        "turning",
        "ours",
        Phrase("Turning on the way"),
        Phrase("One of the last three pieces may turn as often as it likes along its path."),
        Diagram(
            "mill",
            "a0,a2,c6/a5,a7,b3,b7,c4 l 0/0 -",
            Phrase("A free path leads from c6 all the way to a1."),
            arrows=("c6-a1xb3",),
        ),
    ),
    Section(
        "blocked",
        "sheet",
        Phrase("No way out"),
        Phrase("There is no passing. If you cannot move on your turn, you lose."),
        Diagram(
            "mill",
            "a3,a8,b0,b1,b3/a0,a1,a2,b2 l 0/0 -",
            Phrase("Light slides to a9, and Dark is stuck."),
            arrows=("a8-a9",),
        ),
    ),
    Section(
        "draws",
        "ours",
        Phrase("Draws"),
        Phrase(
            "The game is drawn when the same position stands for the third time, after fifty "
            "moves each with no piece placed or removed, or when both players agree. "
            "The player who did not start then starts the next game."
        ),
        Diagram(
            "mill",
            "a1,a5,b3,c7/a7,b1,b5,c3 l 0/0 -",
            Phrase("Sliding to and fro gets nobody anywhere."),
            arrows=("b3-b2",),
        ),
    ),
)

RULEBOOK = Rulebook(
    SECTIONS,
    (
        Phrase(
            "Pentagon Mill (Moulin Pentagone) is published by Ludens Planet, on a board drawn "
            "as a sea turtle’s shell. It descends from nine men’s morris."
        ),
        Phrase("This is an unofficial edition. The words and pictures are our own."),
    ),
)
