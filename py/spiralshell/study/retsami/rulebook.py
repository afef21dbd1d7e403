"""The rules of Retsami, with pictures."""

from spiralshell.games.retsami.board import CORNERS
from spiralshell.phrases import Phrase
from spiralshell.study.diagram import Diagram
from spiralshell.study.rulebook import Rulebook, Section

START = "2,4,6,8/1,3,5,7 w"

SECTIONS = (
    Section(
        "goal",
        "sheet",
        Phrase("The aim"),
        Phrase(
            "One track, the Way, spirals in to Home at the centre. "
            "The first player to bring one piece to Home wins."
        ),
        Diagram(
            "retsami",
            "12,30,47,79/9,22,41,62 w",
            Phrase("White wins by moving from 79 to Home."),
            arrows=("79-81",),
            highlights=("81",),
        ),
    ),
    Section(
        "set-up",
        "sheet",
        Phrase("Setting up"),
        Phrase(
            "Each player has four pieces, set alternately on the first eight squares. "
            "On your turn you do one thing: advance, take, or bring a piece back."
        ),
        Diagram(
            "retsami",
            START,
            Phrase("White stands on the even squares and Red on the odd ones."),
            highlights=("1", "2", "3", "4", "5", "6", "7", "8"),
        ),
    ),
    Section(
        "who-starts",
        "inventor",
        Phrase("Who starts"),
        Phrase("The player whose piece is in front, on square 8, moves first. Here that is White."),
        Diagram(
            "retsami",
            START,
            Phrase("One possible first move."),
            arrows=("8-12",),
            highlights=("8",),
        ),
    ),
    Section(
        "advance",
        "sheet",
        Phrase("Advancing"),
        Phrase(
            "Move one piece forward along the Way, by one square or by many. "
            "It never goes backwards, and never jumps over a piece of either colour."
        ),
        Diagram(
            "retsami",
            "4,5,6,18/1,2,3,23 w",
            Phrase("The piece on 18 can go as far as 22. It cannot pass the red piece."),
            arrows=("18-22",),
            refused=("18-25", "18-15"),
        ),
    ),
    Section(
        "one-corner",
        "sheet",
        Phrase("One corner per move"),
        Phrase("In one move, a piece may go round one corner at most."),
        Diagram(
            "retsami",
            "4,5,6,12/1,2,3,7 w",
            Phrase("From 12, a piece may turn at 17, but not again at 25."),
            arrows=("12-25",),
            refused=("12-28",),
            highlights=("17", "25"),
        ),
    ),
    Section(
        "on-a-corner",
        "ours",
        Phrase("Standing on a corner"),
        Phrase(
            "Starting or stopping on a corner does not count as going round it. "
            "So Home can be reached from 79 or 80, and from nowhere else."
        ),
        Diagram(
            "retsami",
            "4,5,6,9/1,2,3,7 w",
            Phrase("From the corner on 9, a piece can reach the corner on 25."),
            arrows=("9-25",),
            highlights=tuple(map(str, CORNERS)),
        ),
    ),
    Section(
        "take",
        "sheet",
        Phrase("Taking"),
        Phrase(
            "Take an enemy piece by landing on it along a row, a column or a diagonal, "
            "with only empty squares between. The walls of the Way do not stop a take. "
            "You never have to take."
        ),
        Diagram(
            "retsami",
            "4,5,7,13/16,29,47,54 w",
            Phrase("The piece on 13 has three takes. The one on 54 shelters 29."),
            arrows=("13x16", "13x47", "13x54"),
            refused=("13x29",),
        ),
    ),
    Section(
        "only-ahead",
        "sheet",
        Phrase("Only ahead"),
        Phrase(
            "You can only take a piece that is further along the Way than the one taking it. "
            "So the leader of the race can take nothing, and has everyone to fear."
        ),
        Diagram(
            "retsami",
            "4,5,6,44/1,2,15,69 w",
            Phrase("The piece on 44 can take 69, but not 15."),
            arrows=("44x69",),
            refused=("44x15",),
        ),
    ),
    Section(
        "re-enter",
        "sheet",
        Phrase("Coming back"),
        Phrase(
            "A taken piece goes back to its owner. On any later turn, instead of moving, "
            "they may put it on an empty square among the first eight."
        ),
        Diagram(
            "retsami",
            "20,27,35/1,2,3,12 w",
            Phrase("White’s fourth piece may come back on 4, 5, 6, 7 or 8."),
            arrows=("@6",),
            refused=("@9",),
            highlights=("4", "5", "6", "7", "8"),
        ),
    ),
    Section(
        "whole-row",
        "inventor",
        Phrase("Option: the whole first row"),
        Phrase(
            "The inventor’s English rules let a piece come back on square 9 as well. "
            "You can choose this when you start a game."
        ),
        Diagram(
            "retsami,entry=9",
            "20,27,35/1,2,3,12 w",
            Phrase("With this option, square 9 is open too."),
            arrows=("@9",),
            highlights=("9",),
        ),
    ),
    Section(
        "agreed-draw",
        "inventor",
        Phrase("Agreeing a draw"),
        Phrase("You may not pass your turn, but both players may agree to call the game a draw."),
        Diagram(
            "retsami",
            "9,17,32,45/8,16,25,44 w",
            Phrase("Neck and neck: the players may shake hands, or play on."),
        ),
    ),
    Section(
        "repetition",
        "ours",
        Phrase("The same position three times"),
        Phrase(
            "Taken pieces come back, so a game can go round in circles. It is a draw when "
            "the same position stands for the third time, with the same player to move."
        ),
        Diagram(
            "retsami",
            START,
            Phrase("Every take gives the other player a piece to bring back."),
            arrows=("6x7",),
        ),
    ),
)

RULEBOOK = Rulebook(
    SECTIONS,
    (
        Phrase("Retsami was invented by John Wildsmith."),
        Phrase("This is an unofficial edition. The words and pictures are our own."),
    ),
)
