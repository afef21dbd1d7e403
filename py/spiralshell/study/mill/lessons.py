"""Pentagon Mill's lessons. The learner plays Light."""

from spiralshell.phrases import Phrase
from spiralshell.study.exercise import Exercise, Step
from spiralshell.study.goals import Defend, Force, Reach, Take, Threaten, With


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
            Phrase("Tap the star to place your first piece."),
            Reach("a0"),
            ("a0",),
            Phrase("Well done! You each place one piece in turn."),
            reply="b5",
            highlights=("a0",),
        ),
        Step(
            None,
            Phrase("Place another next to it, on the star."),
            Reach("a1"),
            ("a1",),
            Phrase("Two in a row. One more makes a mill!"),
            reply="c8",
            highlights=("a1",),
        ),
        Step(
            None,
            Phrase("Tap the star to make a mill. Then tap a dark piece to remove it."),
            Take(),
            _removing("a2", "b5", "c8"),
            Phrase("A mill! The dark piece is gone for good."),
            highlights=("a2",),
        ),
    ),
)

LINES = Exercise(
    "lines",
    "mill",
    Phrase("What counts as a mill"),
    Phrase("Three in a straight line."),
    (
        Step(
            "a3,b3/a7,c8 l 7/7 -",
            Phrase("A line towards the middle counts too. Make a mill with the glowing pieces."),
            Take(),
            _removing("c3", "a7", "c8"),
            Phrase("Yes! Every straight line on the shell counts."),
            highlights=("a3", "b3"),
        ),
        Step(
            "a0,a9,b4,b5/a8,b1,c3,c7 l 5/5 -",
            Phrase("A mill never bends round a corner. Find the real mill."),
            Take(),
            _removing("b6", "a8", "b1", "c3", "c7"),
            Phrase("Right! That line is straight."),
        ),
        Step(
            "a4,a5,c1/b0,b8,b9,c5 l 5/5 b9:b0b8b9",
            Phrase(
                "The glowing pieces are safe in their mill. Make yours, and remove the other one."
            ),
            Take(),
            ("a6xc5",),
            Phrase("Yes! A mill protects its three pieces."),
            highlights=("b8", "b9", "b0"),
        ),
    ),
)

MOVING = Exercise(
    "moving",
    "mill",
    Phrase("Slide and win"),
    Phrase("Once they are all placed, pieces move."),
    (
        Step(
            "a0,a2,b0,c5,c8/a5,a7,b4,c2 l 0/0 -",
            Phrase("All your pieces are placed. Slide the glowing one to the star."),
            Reach("b1"),
            ("b0-b1",),
            Phrase("Yes! One step along a line, to an empty point."),
            reply="b4-b3",
            highlights=("b0", "b1"),
        ),
        Step(
            None,
            Phrase("Slide the glowing piece again, to make a mill."),
            Take(),
            _removing("b1-a1", "a5", "a7", "b3", "c2"),
            Phrase("A mill! It removes a piece, just as before."),
            highlights=("b1",),
        ),
        Step(
            "a0,a2,c6/a5,b7,c4 l 0/0 -",
            Phrase(
                "With only three pieces, follow any free path. Run the glowing one to the star!"
            ),
            Take(),
            _removing("c6-a1", "a5", "b7", "c4"),
            Phrase("Dark has only two pieces left. You win!"),
            highlights=("c6", "a1"),
        ),
        Step(
            "a3,a8,b0,b1,b3/a0,a1,a2,b2 l 0/0 -",
            Phrase("There is another way to win. Slide to the star, so that Dark cannot move."),
            Reach("a9"),
            ("a8-a9",),
            Phrase("Dark is stuck. You win again!"),
            highlights=("a8", "a9"),
        ),
    ),
)

USED_MILL = Exercise(
    "spent-mill",
    "mill",
    Phrase("Never the same mill"),
    Phrase("A used mill needs a new piece."),
    (
        Step(
            "a1,b0,b1,c1,c7/a4,a7,b5,c4,c9 l 0/0 s1:a1b1c1",
            Phrase(
                "You have already used this mill. Open it: slide the glowing piece to the star."
            ),
            Reach("b2"),
            ("b1-b2",),
            Phrase("A padlock! The same three pieces cannot make this mill again."),
            reply="a7-a8",
            highlights=("b1", "b2"),
        ),
        Step(
            None,
            Phrase("The padlock does not stop a new piece. Make the mill with the glowing one."),
            With("b0", Take()),
            _removing("b0-b1", "a4", "a8", "b5", "c4", "c9"),
            Phrase("One new piece makes it a new mill!"),
            highlights=("b0",),
        ),
        Step(
            "a0,a2,b1,c4,c5,c7/a4,a7,b3,b8 l 0/0 a1:a0a2b1",
            Phrase("The padlock shows a used mill. Find a new mill to make."),
            Take(),
            _removing("c7-c6", "a4", "a7", "b3", "b8"),
            Phrase("Yes! That mill is brand new."),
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
            Phrase("The glowing pieces are about to make a mill. Stop them!"),
            Defend(every_piece=True),
            ("b6",),
            Phrase("Blocked!"),
            reply="a5",
            highlights=("b4", "b5"),
        ),
        Step(
            None,
            Phrase("Dark tries another line. Block it too."),
            Defend(every_piece=True),
            ("c5",),
            Phrase("Blocked again! And now you have two in a row."),
            reply="a8",
        ),
        Step(
            None,
            Phrase("Nothing to block now. Can you make a mill?"),
            Take(),
            _removing("c6", "a5", "a8", "b4", "b5"),
            Phrase("Well done! Check both colours before every move."),
        ),
    ),
)

FORK = Exercise(
    "fork",
    "mill",
    Phrase("Two mills in sight"),
    Phrase("Get two mills ready. Only one can be blocked."),
    (
        Step(
            "b3/a8 l 8/8 -",
            Phrase("Get a mill ready. Place a piece on a line with the glowing one."),
            Threaten(),
            ("b2", "a3", "b4", "c3"),
            Phrase("Good! But one mill is easy to block. Let’s try two."),
            highlights=("b3",),
        ),
        Step(
            "a0,a4/b7,c5 l 7/7 -",
            Phrase("Find the point that is on a line with each glowing piece."),
            Force(2, pieces=1),
            ("a2",),
            Phrase("Well spotted! Two mills are ready."),
            reply="a1",
            highlights=("a0", "a4"),
        ),
        Step(
            None,
            Phrase("Dark blocked one. Make the other!"),
            Take(),
            _removing("a3", "a1", "b7", "c5"),
            Phrase("Your trap worked!"),
        ),
        Step(
            "a1,b2/b7,c4 l 7/7 -",
            Phrase("Now on your own. Get two mills ready with one piece."),
            Force(2, pieces=1),
            ("b1",),
            Phrase("Yes! Dark cannot block both."),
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
            Phrase("Make your mill. Then remove a piece, to spoil Dark’s mill."),
            Force(1, pieces=1),
            _removing("a2", "b4", "b5"),
            Phrase("A mill for you, and none for Dark!"),
        ),
        Step(
            "a0,a1,c2,c7/a5,b4,b5,c9 l 5/5 -",
            Phrase("Dark has two mills ready. Make yours, and remove the piece that they share."),
            Force(1, pieces=1),
            ("a2xb5",),
            Phrase("Both mills are spoiled!"),
        ),
    ),
)

LAST_THREE = Exercise(
    "last-three",
    "mill",
    Phrase("The last three pieces"),
    Phrase("They run far, but never jump."),
    (
        Step(
            "a0,a2,c6/a5,a7,b3,b7,c4 l 0/0 -",
            Phrase("Find a free path for the glowing piece, and make a mill."),
            Take(),
            _removing("c6-a1", "a5", "a7", "b3", "b7", "c4"),
            Phrase("All that way in one move!"),
            highlights=("c6",),
        ),
        Step(
            "a3,a9,b2,c7/a0,a2,b5 l 0/0 -",
            Phrase("The glowing piece wants to run to the star. Block its path!"),
            Defend(every_piece=True),
            ("b2-b1",),
            Phrase("The gate is shut, and it cannot jump."),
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
            "a1,a5,b3,b7,b9/a0,a7,a8,a9 l 0/0 -",
            Phrase("Only the glowing piece can still move. Shut it in!"),
            Force(1),
            ("a5-a6",),
            Phrase("Dark is stuck. You win without a mill!"),
            highlights=("a7",),
        ),
        Step(
            "a5,a9,b1,b3,c7/a0,a1,a2,a4 l 0/0 -",
            Phrase("Dark has one free point left. Get there first!"),
            Force(1),
            ("b3-a3",),
            Phrase("You win! Hold the crossings, and nobody gets past."),
        ),
    ),
)

BASICS = (FIRST_MILL, LINES, MOVING, USED_MILL)
TACTICS = (BLOCKING, FORK, RIGHT_VICTIM, LAST_THREE, BLOCKADE)

# By lesson: a position, its arrows and what glows.
PICTURES = {
    "first-mill": ("c4,c5,c6/a0,a2 d 6/7 -", "", "c4 c5 c6"),
    "lines": ("a5,b5,c5/a0,a2 d 6/7 -", "", "a5 b5 c5"),
    "moving": ("a0,a2,a8,b4/a1,a9,b0,b1 l 0/0 -", "b4-b5", ""),
    "spent-mill": ("a5,c5,b4,a0/a1,a9,b0,b1 l 0/0 s5:a5c5b4", "", "a5 c5"),
    "blocking": ("a0,a2/c4,c5 l 7/7 -", "", "c4 c5 c6"),
    "fork": ("c2,c6/a0,a8 l 7/7 -", "", "c2 c4 c6"),
    "right-victim": ("a5,b5/c4,c3,a0 l 7/6 -", "c5xc4", "b5 c3"),
    "last-three": ("c2,a0,a8/a1,a9,b0,b1 l 0/0 -", "c2-c6", ""),
    "blockade": ("c3,c5,a0,b0/c4,a8,b8,a2 d 0/0 -", "", "c3 c5"),
}
