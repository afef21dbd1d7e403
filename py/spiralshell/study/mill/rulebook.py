"""The rules of Pentagon Mill, with pictures."""

from spiralshell.phrases import Phrase
from spiralshell.study.diagram import Diagram
from spiralshell.study.rulebook import Rulebook, Section, question

USED_MILL = "a0,a2,b1,c5/a6,b4,b8,c9 l 0/0 a1:a0a2b1"

RULES = (
    Section(
        "place",
        "sheet",
        Phrase("Place your pieces"),
        Phrase("You each have nine. Take turns to put one on an empty point."),
        Diagram("mill", "a0,b3/b5,c8 l 7/7 -", Phrase("Light places a piece."), arrows=("b7",)),
    ),
    Section(
        "mills",
        "sheet",
        Phrase("Make a mill"),
        Phrase(
            "Three in a straight line is a mill. Remove an opponent’s piece that is not in a mill."
        ),
        Diagram(
            "mill",
            "a0,a1/b5,c8 l 7/7 -",
            Phrase("Light makes a mill, and removes a dark piece."),
            arrows=("a2xb5",),
            highlights=("a0", "a1", "a2"),
        ),
    ),
    Section(
        "move",
        "sheet",
        Phrase("Then slide"),
        Phrase("Slide one step along a line. With only three pieces left, follow any free path."),
        Diagram(
            "mill",
            "a0,a6,b3,c8/a8,b4,b7,c0 l 0/0 -",
            Phrase("This piece has three ways to go."),
            arrows=("b3-a3", "b3-b2", "b3-c3"),
        ),
    ),
    Section(
        "spent",
        "sheet",
        Phrase("Never the same mill"),
        Phrase("To make a used mill again, you need a new piece in it."),
        Diagram(
            "mill",
            USED_MILL,
            Phrase("The padlock shows a used mill."),
            highlights=("a0", "a2", "b1"),
        ),
    ),
    Section(
        "goal",
        "sheet",
        Phrase("How to win"),
        Phrase("Leave your opponent only two pieces, or no move."),
        Diagram(
            "mill",
            "a0,a2,b1,c7/a6,b5,c3 l 0/0 -",
            Phrase("This mill leaves Dark two pieces. Light wins."),
            arrows=("b1-a1xc3",),
        ),
    ),
)

QUESTIONS = (
    question(
        "same-mill",
        "sheet",
        Phrase("Can I make the same mill again?"),
        Phrase(
            "Not with the same three pieces. At least one must be new. On another line, the same "
            "three are fine."
        ),
        Diagram(
            "mill",
            USED_MILL,
            Phrase("This piece has just left the mill. It may not go back."),
            refused=("b1-a1",),
            highlights=("b1",),
        ),
    ),
    question(
        "padlock",
        "sheet",
        Phrase("What does the padlock mean?"),
        Phrase(
            "A used mill. It stops the piece that would make that mill again. Other pieces may go "
            "there."
        ),
        Diagram(
            "mill",
            "a0,a2,a4,b1/a6,b4,b8,c9 l 0/0 a1:a0a2a4",
            Phrase("This piece is new to the mill, so it may go in."),
            arrows=("b1-a1xb4",),
            highlights=("b1",),
        ),
    ),
    question(
        "remembered",
        "ours",
        Phrase("How long does a mill stay used?"),
        Phrase(
            "Until one of its three pieces is removed. Swapping them round does not help. It "
            "counts even if it removed nothing."
        ),
        Diagram(
            "mill",
            "a0,b3,c5,c7/a6,b4,b8,c9 l 0/0 a1:a0b3c5",
            Phrase("These three made a mill. They may never make it again, wherever they go."),
            highlights=("a0", "b3", "c5"),
        ),
    ),
    question(
        "used-and-new",
        "ours",
        Phrase("Can I move onto the padlock to make another mill?"),
        Phrase("Yes, as long as that move does not make the used mill too."),
        Diagram(
            "mill",
            "a1,b0,b2,c1,c7/a6,b4,b8,c9 l 0/0 s1:a1b2c1",
            Phrase("This piece makes a new mill, on the other line."),
            arrows=("a1-b1xb4",),
            highlights=("b0", "b2"),
        ),
    ),
    question(
        "not-mills",
        "sheet",
        Phrase("Can a mill go round a corner?"),
        Phrase(
            "No. It follows one side of a pentagon, or one line towards the middle. Three corners "
            "are no mill either."
        ),
        Diagram(
            "mill",
            "a0,a1,a9/a4,b4,c4 l 6/6 -",
            Phrase("Neither player has a mill."),
            doubts=("a9", "a0", "a1", "a4", "b4", "c4"),
        ),
    ),
    question(
        "shield",
        "sheet",
        Phrase("Can I remove a piece that is in a mill?"),
        Phrase("No. A mill protects its three pieces for as long as it stands."),
        Diagram(
            "mill",
            "a4,a5,b8/b6,c0,c1,c2 l 5/5 c1:c0c1c2",
            Phrase("The dark piece on its own can be removed. The three in a mill cannot."),
            arrows=("a6xb6",),
            highlights=("c0", "c1", "c2"),
        ),
    ),
    question(
        "all-in-mills",
        "ours",
        Phrase("What if every piece is in a mill?"),
        Phrase("You remove nothing. Even a used mill protects its pieces."),
        Diagram(
            "mill",
            "a4,a5/c0,c1,c2 l 6/6 c1:c0c1c2",
            Phrase("Light makes a mill, but every dark piece is safe."),
            arrows=("a6",),
            highlights=("c0", "c1", "c2"),
        ),
    ),
    question(
        "removing",
        "ours",
        Phrase("Do two mills remove two pieces?"),
        Phrase("No. Two mills made with one move remove just one piece."),
        Diagram(
            "mill",
            "a0,a1,a3,a4/b5,b7,c2,c8 l 5/5 -",
            Phrase("Two mills, one piece removed."),
            arrows=("a2xb5",),
            highlights=("a0", "a1", "a2", "a3", "a4"),
        ),
    ),
    question(
        "must-remove",
        "ours",
        Phrase("Do I have to remove a piece?"),
        Phrase("Yes, whenever you can. It never comes back."),
        Diagram(
            "mill",
            "a3,b3/a7,c8 l 7/7 -",
            Phrase("Light must remove one of the two dark pieces."),
            arrows=("c3xc8",),
            highlights=("a7", "c8"),
        ),
    ),
    question(
        "slide-early",
        "sheet",
        Phrase("When can I start to slide?"),
        Phrase("Once you have placed all your pieces. Mills then count just as before."),
        Diagram(
            "mill",
            "a0,b3/b5,c8 l 7/7 -",
            Phrase("Light still has pieces to place, so nothing slides yet."),
            refused=("b3-b2",),
        ),
    ),
    question(
        "corners",
        "sheet",
        Phrase("Can I slide from corner to corner?"),
        Phrase("No. You slide along a line, to the next point. It must be empty."),
        Diagram(
            "mill",
            "a0,a6,b3,c8/a8,b4,b7,c2 l 0/0 -",
            Phrase("No line joins these two corners."),
            arrows=("a0-a1",),
            refused=("a0-b0",),
        ),
    ),
    question(
        "last-three",
        "sheet",
        Phrase("Can my last three pieces jump?"),
        Phrase("No. They go as far as they like along the lines, but only through empty points."),
        Diagram(
            "mill",
            "a0,a2,c1/a6,b1,b8,c5 l 0/0 -",
            Phrase("The dark piece blocks the only way into the mill."),
            refused=("c1-a1",),
            highlights=("b1",),
        ),
    ),
    question(
        "turning",
        "ours",
        Phrase("Can my last three pieces turn?"),
        Phrase("Yes, as often as they like, while the path is free."),
        Diagram(
            "mill",
            "a0,a2,c6/a5,a7,b3,b7,c4 l 0/0 -",
            Phrase("A free path leads all the way to the mill."),
            arrows=("c6-a1xb3",),
        ),
    ),
    question(
        "blocked",
        "sheet",
        Phrase("What if I cannot move?"),
        Phrase("You lose. Nobody may skip a turn."),
        Diagram(
            "mill",
            "a3,a8,b0,b1,b3/a0,a1,a2,b2 l 0/0 -",
            Phrase("After this move, Dark is stuck."),
            arrows=("a8-a9",),
        ),
    ),
    question(
        "set-up",
        "sheet",
        Phrase("What is the Moulin de 12?"),
        Phrase("The same game, with twelve pieces each. The board starts empty too."),
        Diagram(
            "mill,pieces=12",
            "-/- l 12/12 -",
            Phrase("The board has thirty points. Fifteen are crossings."),
        ),
    ),
    question(
        "who-starts",
        "sheet",
        Phrase("Who starts?"),
        Phrase("You choose. After that, the winner starts the next game."),
        Diagram("mill,first=d", "-/- d 9/9 -", Phrase("Dark may start too."), arrows=("b1",)),
    ),
    question(
        "draws",
        "ours",
        Phrase("Can a game end with no winner?"),
        Phrase(
            "Yes, if you both agree. Or if the same position comes up three times. Or after fifty "
            "moves each with no piece placed or removed. A winning move still wins."
        ),
        Diagram(
            "mill",
            "a1,a5,b3,c7/a7,b1,b5,c3 l 0/0 -",
            Phrase("Sliding to and fro gets nobody anywhere."),
            arrows=("b3-b2",),
        ),
    ),
    question(
        "after-a-draw",
        "ours",
        Phrase("Who starts after a draw?"),
        Phrase("The player who did not start last time."),
        Diagram(
            "mill,first=d",
            "-/- d 9/9 -",
            Phrase("Light started last time, so now Dark does."),
            arrows=("b5",),
        ),
    ),
    question(
        "house-rules",
        "ours",
        Phrase("Can we play by our own rules?"),
        Phrase(
            "Yes, in the options of a new game. You can allow used mills. You can also allow "
            "removing from a mill, when every piece is in one."
        ),
        Diagram(
            "mill,shield=unless-all",
            "a4,a5/c0,c1,c2 l 6/6 c1:c0c1c2",
            Phrase("With this option, Light removes a piece from the mill."),
            arrows=("a6xc2",),
        ),
    ),
)

# For the search: words that people use for a rule, and that its heading lacks.
KEYWORDS = {
    "place": Phrase("many start nine"),
    "mills": Phrase("line row three aligned"),
    "move": Phrase("far many steps backwards"),
    "spent": Phrase("again used"),
    "goal": Phrase("goal aim end finish lose two left"),
    "same-mill": Phrase("open close reopen break back forth out"),
    "padlock": Phrase("lock locked symbol"),
    "remembered": Phrase("forget swap order reset"),
    "used-and-new": Phrase("lock new"),
    "not-mills": Phrase("diagonal count shape l"),
    "shield": Phrase("protected safe inside from"),
    "all-in-mills": Phrase("all only take protected"),
    "removing": Phrase("double once time together"),
    "must-remove": Phrase("must forget forgot refuse"),
    "slide-early": Phrase("before place hand early"),
    "corners": Phrase("diagonal ring pentagon circle another change"),
    "last-three": Phrase("left only anywhere over"),
    "turning": Phrase("corner direction left"),
    "blocked": Phrase("stuck skip turn"),
    "set-up": Phrase("twelve points"),
    "who-starts": Phrase("play colour light dark white black"),
    "draws": Phrase("draw repetition forever endless nobody"),
    "after-a-draw": Phrase("next rematch"),
    "house-rules": Phrase("option variant change normal classic ordinary morris"),
}

RULEBOOK = Rulebook(
    RULES + QUESTIONS,
    (
        Phrase(
            "Pentagon Mill (Moulin Pentagone) is published by Ludens Planet, on a board drawn "
            "as a sea turtle’s shell. It descends from nine men’s morris."
        ),
        Phrase("This is an unofficial edition. The words and pictures are our own."),
    ),
)
