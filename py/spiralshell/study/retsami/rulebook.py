"""The rules of Retsami, with pictures."""

from spiralshell.phrases import Phrase
from spiralshell.study.diagram import Diagram
from spiralshell.study.rulebook import Rulebook, Section, question

START = "2,4,6,8/1,3,5,7 w"

RULES = (
    Section(
        "goal",
        "sheet",
        Phrase("Race to Home"),
        Phrase("Follow the Way to the middle. The first piece Home wins."),
        Diagram(
            "retsami",
            "12,30,47,79/9,23,41,62 w",
            Phrase("White reaches Home and wins."),
            arrows=("79-81",),
            highlights=("81",),
        ),
    ),
    Section(
        "advance",
        "sheet",
        Phrase("Go forward"),
        Phrase("Move one piece, a little or a lot. It never jumps."),
        Diagram(
            "retsami",
            "10,18,30,47/12,24,41,62 w",
            Phrase("This piece goes forward, and stops behind the red one."),
            arrows=("18-23",),
        ),
    ),
    Section(
        "one-corner",
        "sheet",
        Phrase("One corner per move"),
        Phrase("You may go round one corner, never two."),
        Diagram(
            "retsami",
            "4,6,8,15/1,3,5,7 w",
            Phrase("This piece may stop on the second corner, but not go round it."),
            arrows=("15-25",),
            refused=("15-26",),
            highlights=("17", "25"),
        ),
    ),
    Section(
        "take",
        "sheet",
        Phrase("Or take a piece"),
        Phrase(
            "Land on an opponent’s piece ahead of yours. Go straight or diagonally. No jumping!"
        ),
        Diagram(
            "retsami",
            "4,5,7,13/16,29,47,54 w",
            Phrase("This piece can take in three directions."),
            arrows=("13x16", "13x47", "13x54"),
        ),
    ),
    Section(
        "re-enter",
        "sheet",
        Phrase("Or come back"),
        Phrase("Put a taken piece back on one of the first eight squares. It must be empty."),
        Diagram(
            "retsami",
            "20,27,35/1,2,3,12 w",
            Phrase("White’s taken piece may come back on any of these squares."),
            arrows=("@6",),
            highlights=("4", "5", "6", "7", "8"),
        ),
    ),
)

QUESTIONS = (
    question(
        "set-up",
        "sheet",
        Phrase("Where do the pieces start?"),
        Phrase("On the first eight squares: red, white, red, white. You each have four."),
        Diagram("retsami", START, Phrase("Ready to start.")),
    ),
    question(
        "who-starts",
        "inventor",
        Phrase("Who starts?"),
        Phrase("White. The player whose piece is in front moves first."),
        Diagram("retsami", START, Phrase("One way to start."), arrows=("8-12",), highlights=("8",)),
    ),
    question(
        "pass",
        "sheet",
        Phrase("Can I skip my turn?"),
        Phrase("No. You always do one thing: go forward, take, or bring a piece back."),
        Diagram(
            "retsami",
            "10,20,35/12,23,41,62 w",
            Phrase("White chooses just one of these."),
            arrows=("35-39", "20x23", "@2"),
        ),
    ),
    question(
        "backwards",
        "sheet",
        Phrase("Can I go backwards?"),
        Phrase("No. A piece only goes towards Home."),
        Diagram(
            "retsami",
            "4,6,8,21/1,3,5,7 w",
            Phrase("Forward, never back."),
            arrows=("21-24",),
            refused=("21-18",),
        ),
    ),
    question(
        "jump",
        "sheet",
        Phrase("Can I jump over a piece?"),
        Phrase("No, not even your own. Two pieces never share a square either."),
        Diagram(
            "retsami",
            "4,6,8,18/1,3,5,22 w",
            Phrase("The red piece is in the way."),
            refused=("18-24",),
            highlights=("22",),
        ),
    ),
    question(
        "on-a-corner",
        "ours",
        Phrase("Does the corner I stand on count?"),
        Phrase("No. Starting or stopping on a corner is not going round it."),
        Diagram(
            "retsami",
            "4,6,8,17/2,3,5,7 w",
            Phrase("From a corner, a piece can run two whole sides."),
            arrows=("17-32",),
        ),
    ),
    question(
        "reaching-home",
        "ours",
        Phrase("From where can I reach Home?"),
        Phrase("Only from the last two squares. From further back, there are too many corners."),
        Diagram(
            "retsami",
            "12,30,47,77/9,23,41,62 w",
            Phrase("This piece must first stop on one of the last two squares."),
            highlights=("77", "79", "80"),
        ),
    ),
    question(
        "walls",
        "sheet",
        Phrase("Can I take through a wall?"),
        Phrase("Yes, along any row, column or diagonal. You may even cross the empty Home."),
        Diagram(
            "retsami",
            "4,5,6,9/1,2,3,69 w",
            Phrase("Through the walls, and over Home."),
            arrows=("9x69",),
        ),
    ),
    question(
        "in-between",
        "sheet",
        Phrase("Can I jump over a piece to take?"),
        Phrase("No. Every square in between must be empty."),
        Diagram(
            "retsami",
            "4,5,7,16/1,2,48,51 w",
            Phrase("One red piece hides the other."),
            refused=("16x51",),
            highlights=("48",),
        ),
    ),
    question(
        "only-ahead",
        "sheet",
        Phrase("Can I take a piece behind me?"),
        Phrase("No. It must be further along the Way than the piece that takes it."),
        Diagram(
            "retsami",
            "4,5,6,44/1,2,15,69 w",
            Phrase("One red piece is ahead. The other is behind."),
            arrows=("44x69",),
            refused=("44x15",),
        ),
    ),
    question(
        "must-take",
        "sheet",
        Phrase("Do I have to take?"),
        Phrase("No. And a taken piece may wait as long as you like before it comes back."),
        Diagram(
            "retsami",
            START,
            Phrase("White could take, but goes forward instead."),
            arrows=("8-14",),
            highlights=("6", "7"),
        ),
    ),
    question(
        "whole-row",
        "inventor",
        Phrase("Can I come back on the first corner?"),
        Phrase(
            "Only if you choose that option for a new game. The inventor’s English rules allow it."
        ),
        Diagram(
            "retsami,entry=9",
            "20,27,35/1,2,3,12 w",
            Phrase("With this option, the whole first row is open."),
            arrows=("@9",),
            highlights=("9",),
        ),
    ),
    question(
        "agreed-draw",
        "inventor",
        Phrase("Can we stop with no winner?"),
        Phrase("Yes, if you both agree. That is a draw."),
        Diagram(
            "retsami", "9,17,32,45/8,16,25,44 w", Phrase("A close race. Shake hands, or play on!")
        ),
    ),
    question(
        "repetition",
        "ours",
        Phrase("What if we go round in circles?"),
        Phrase(
            "It is a draw when the same board comes up for the third time, with the same player "
            "to move."
        ),
        Diagram(
            "retsami",
            START,
            Phrase("Taken pieces come back, so a game can repeat itself."),
            arrows=("6x7",),
        ),
    ),
)

# For the search: words that people use for a rule, and that its heading lacks.
KEYWORDS = {
    "goal": Phrase("win goal aim end finish middle centre all"),
    "advance": Phrase("move far many squares steps distance dice"),
    "one-corner": Phrase("two many turn far round"),
    "take": Phrase("diagonal straight sideways attack"),
    "re-enter": Phrase("taken eaten return enter place again out"),
    "set-up": Phrase("setup place many beginning"),
    "who-starts": Phrase("play colour white red"),
    "pass": Phrase("stuck nothing"),
    "backwards": Phrase("back reverse retreat"),
    "jump": Phrase("overtake past own same square share"),
    "on-a-corner": Phrase("stop land start"),
    "reaching-home": Phrase("exact enter arrive last"),
    "walls": Phrase("across cross over"),
    "in-between": Phrase("between middle blocked"),
    "only-ahead": Phrase("backwards back ahead front"),
    "must-take": Phrase("must wait refuse"),
    "whole-row": Phrase("nine ninth row return"),
    "agreed-draw": Phrase("draw give up"),
    "repetition": Phrase("draw repeat same position forever endless"),
}

RULEBOOK = Rulebook(
    RULES + QUESTIONS,
    (
        Phrase("Retsami was invented by John Wildsmith."),
        Phrase("This is an unofficial edition. The words and pictures are our own."),
    ),
)
