"""Pentagon Mill's lessons. The learner plays Light."""

from spiralshell.phrases import Phrase
from spiralshell.study.exercise import Exercise, Step
from spiralshell.study.goals import Defend, Force, Reach, Take, Threaten


def _removing(step: str, *victims: str) -> tuple[str, ...]:
    return tuple(f"{step}x{victim}" for victim in victims)


FIRST_MILL = Exercise(
    "first-mill",
    "mill",
    Phrase("Three in a row"),
    Phrase("Place your pieces and make a mill."),
    (
        Step(
            "-/- l 9/9 -",
            Phrase("You are Light. Tap the top point, a0, to place your first piece."),
            Reach("a0"),
            ("a0",),
            Phrase("Well done! The players take turns to place one piece."),
            reply="b5",
            highlights=("a0",),
        ),
        Step(
            None,
            Phrase("Place another next to it, on a1."),
            Reach("a1"),
            ("a1",),
            Phrase("Two in a row. One more makes a mill."),
            reply="c8",
            highlights=("a1",),
        ),
        Step(
            None,
            Phrase("Complete the row, then tap a dark piece to remove it."),
            Take(),
            _removing("a2", "b5", "c8"),
            Phrase("A mill! Bring your opponent down to two pieces and you win."),
            highlights=("a2",),
        ),
    ),
)

LINES = Exercise(
    "lines",
    "mill",
    Phrase("What counts as a mill"),
    Phrase("Straight lines count. Corners do not."),
    (
        Step(
            "a3,b3/a7,c8 l 7/7 -",
            Phrase("The spokes that join the three pentagons are lines too. Make a mill."),
            Take(),
            _removing("c3", "a7", "c8"),
            Phrase("Yes. There are five spokes, and fifteen sides."),
        ),
        Step(
            "a0,a9,b4,b5/a8,b1,c3,c7 l 5/5 -",
            Phrase("Three pieces round a corner make no mill. Find the real one."),
            Take(),
            _removing("b6", "a8", "b1", "c3", "c7"),
            Phrase("Right: a9, a0 and a1 would bend at the corner."),
        ),
        Step(
            "a4,a5,c1/b0,b8,b9,c5 l 5/5 b9:b0b8b9",
            Phrase("Pieces in a mill are safe. Make your mill, and remove the piece that is not."),
            Take(),
            ("a6xc5",),
            Phrase("A mill is a shield as well as a weapon."),
        ),
    ),
)

BLOCKING = Exercise(
    "blocking",
    "mill",
    Phrase("Block the mill"),
    Phrase("See two in a row? Get in the way."),
    (
        Step(
            "a0,c4/b4,b5 l 7/7 -",
            Phrase("Dark has two pieces on one line. Stop the mill."),
            Defend(every_piece=True),
            ("b6",),
            Phrase("Blocked."),
            reply="a5",
            highlights=("b4", "b5"),
        ),
        Step(
            None,
            Phrase("Dark tries again, on another line."),
            Defend(every_piece=True),
            ("c5",),
            Phrase("Blocked again, and look: you now have two on a line yourself."),
            reply="a8",
        ),
        Step(
            None,
            Phrase("Nothing needs blocking now. Is there a mill for you?"),
            Take(),
            _removing("c6", "a5", "a8", "b4", "b5"),
            Phrase("Check your opponent’s lines and your own before every move."),
        ),
    ),
)

MOVING = Exercise(
    "moving",
    "mill",
    Phrase("Sliding"),
    Phrase("When every piece is placed, they start to move."),
    (
        Step(
            "a0,a2,b0,c5,c8/a5,a7,b4,c2 l 0/0 -",
            Phrase("Your hand is empty. Slide the piece on b0 one step, to b1."),
            Reach("b1"),
            ("b0-b1",),
            Phrase("One step along a line, to an empty point."),
            reply="b4-b3",
            highlights=("b0", "b1"),
        ),
        Step(
            None,
            Phrase("Now slide into a mill."),
            Take(),
            _removing("b1-a1", "a5", "a7", "b3", "c2"),
            Phrase("A mill made by sliding removes a piece, just as before."),
        ),
    ),
)

SPENT_MILL = Exercise(
    "spent-mill",
    "mill",
    Phrase("Never the same mill twice"),
    Phrase("To use a line again, bring a new piece."),
    (
        Step(
            "a0,a1,a2,b1,c7/a6,b5,c4,c9 l 0/0 a1:a0a1a2",
            Phrase("This mill has done its work. Open it: slide a2 to a3."),
            Reach("a3"),
            ("a2-a3",),
            Phrase("That piece may not simply slide back: the same three made this mill before."),
            reply="c9-c0",
            highlights=("a2", "a3"),
        ),
        Step(
            None,
            Phrase("Make room for a new piece instead: fill a2 from the other side."),
            Reach("a2"),
            ("a1-a2",),
            Phrase("Now the gap is in the middle, next to your piece on b1."),
            reply="c0-c9",
            highlights=("a2",),
        ),
        Step(
            None,
            Phrase("Close the mill with the new piece."),
            Take(),
            _removing("b1-a1", "a6", "b5", "c4", "c9"),
            Phrase("One new piece is enough to make it a new mill."),
        ),
    ),
)

FORK = Exercise(
    "fork",
    "mill",
    Phrase("Two mills in sight"),
    Phrase("Threaten two mills: only one can be blocked."),
    (
        Step(
            "b3/a8 l 8/8 -",
            Phrase("Threaten a mill: put a second piece on one of the lines through b3."),
            Threaten(),
            ("b2", "a3", "b4", "c3"),
            Phrase("Dark can block a single threat. So let us make two."),
        ),
        Step(
            "a0,a4/b7,c5 l 7/7 -",
            Phrase("Find the point that is on a line with each of your pieces."),
            Force(2, pieces=1),
            ("a2",),
            Phrase("That is a fork: you threaten a1 and a3."),
            reply="a1",
            highlights=("a0", "a4"),
        ),
        Step(
            None,
            Phrase("Dark blocked one. Close the other."),
            Take(),
            _removing("a3", "a1", "b7", "c5"),
            Phrase("One move, two threats, one piece won."),
        ),
        Step(
            "a1,b2/b7,c4 l 7/7 -",
            Phrase("Find the fork by yourself. Remember the spokes."),
            Force(2, pieces=1),
            ("b1",),
            Phrase("Yes: b0 and c1 cannot both be blocked."),
        ),
    ),
)

RIGHT_VICTIM = Exercise(
    "right-victim",
    "mill",
    Phrase("Which piece to remove"),
    Phrase("Use your mill to spoil your opponent’s."),
    (
        Step(
            "a0,a1,c7/b4,b5,c9 l 6/6 -",
            Phrase("Make your mill, and remove a piece so that Dark cannot make one in reply."),
            Force(1, pieces=1),
            _removing("a2", "b4", "b5"),
            Phrase("Attack and defence in one move."),
        ),
        Step(
            "a0,a1,c2,c7/a5,b4,b5,c9 l 5/5 -",
            Phrase("Now Dark threatens two mills. One piece belongs to both."),
            Force(1, pieces=1),
            ("a2xb5",),
            Phrase("Without b5, both threats are gone."),
        ),
    ),
)

LAST_THREE = Exercise(
    "last-three",
    "mill",
    Phrase("The last three pieces"),
    Phrase("With three pieces left, you travel far."),
    (
        Step(
            "a0,a2,c6/a5,a7,b3,b7,c4 l 0/0 -",
            Phrase("With only three pieces, you may follow any free path. Make a mill."),
            Take(),
            _removing("c6-a1", "a5", "a7", "b3", "b7", "c4"),
            Phrase("All that way in one move, without jumping over anything."),
            highlights=("c6",),
        ),
        Step(
            "a3,a9,b2,c7/a0,a2,b5 l 0/0 -",
            Phrase("Now Dark has three pieces, and b5 wants to reach a1. Close the road."),
            Defend(every_piece=True),
            ("b2-b1",),
            Phrase("A piece that travels cannot jump, so one guard at the gate is enough."),
            highlights=("b5", "a1"),
        ),
    ),
)

BLOCKADE = Exercise(
    "blockade",
    "mill",
    Phrase("No way out"),
    Phrase("A player who cannot move loses."),
    (
        Step(
            "a3,a8,b0,b1,b3/a0,a1,a2,b2 l 0/0 -",
            Phrase("Dark has only one move left. Take it away."),
            Force(1),
            ("a8-a9",),
            Phrase("Dark cannot move, so you win without a single mill."),
        ),
        Step(
            "a5,a9,b1,b3,c7/a0,a1,a2,a4 l 0/0 -",
            Phrase("Two dark pieces share their last free point. Win at once."),
            Force(1),
            ("b3-a3",),
            Phrase("Junctions are the doors of this board. Hold them, and your opponent is stuck."),
        ),
    ),
)

LESSONS = (
    FIRST_MILL,
    LINES,
    BLOCKING,
    MOVING,
    SPENT_MILL,
    FORK,
    RIGHT_VICTIM,
    LAST_THREE,
    BLOCKADE,
)
