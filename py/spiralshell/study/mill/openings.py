"""Pentagon Mill's main openings, along lines of its books. The notes are model-written."""

from spiralshell.phrases import Phrase
from spiralshell.study.annotated import AnnotatedGame
from spiralshell.study.openings import PLAN, Opening

_FAR = (
    AnnotatedGame(
        "mill",
        PLAN,
        Phrase("Both sides take crossings. Light makes the first mill, and Dark gets more room."),
        "b1 b5 b3 b7 b2 b0 b4xb0 b0",
        {
            1: Phrase("A crossing: four paths meet here."),
            2: Phrase("Dark picks a crossing far from Light’s."),
            3: Phrase("Light wants two crossings that share a corner."),
            4: Phrase("So does Dark. Any other move favours Light."),
            5: Phrase("The corner between two crossings gets two mills ready."),
            6: Phrase("Dark can block only one."),
            7: Phrase("Light is a piece ahead, and has another mill ready."),
            8: Phrase("Dark blocks it, and has twice as many free paths. The game is level!"),
        },
    ),
    AnnotatedGame(
        "mill",
        Phrase("One crossing too many"),
        Phrase("When both sides can get two mills ready, be the first."),
        "b1 b5 b3 b7 b9 b6 b4 b8xb4",
        {
            5: Phrase("The last crossing is tempting, but too slow."),
            6: Phrase("Dark is first to get two mills ready."),
            8: Phrase("Dark is a piece ahead, and the book favours Dark."),
        },
    ),
    AnnotatedGame(
        "mill",
        Phrase("One mill is not enough"),
        Phrase("Do not spend a piece on a mill that is easy to block."),
        "b1 b5 b0 b2",
        {
            3: Phrase("Light gets just one mill ready."),
            4: Phrase("Dark blocks it, and the book favours Dark."),
        },
    ),
)
_NEAR = (
    AnnotatedGame(
        "mill",
        PLAN,
        Phrase("Dark stays close, and keeps Light’s pieces apart. Nobody makes an early mill."),
        "b1 b3 b5 b7 b9 b0",
        {
            2: Phrase("Dark picks the next crossing."),
            4: Phrase("Dark answers each crossing with the next."),
            5: Phrase("Light has three of the five crossings, and two of them share a corner."),
            6: Phrase("Dark takes that corner, before Light can get two mills ready there."),
        },
    ),
    AnnotatedGame(
        "mill",
        Phrase("Light goes the other way"),
        Phrase("Light can still go for the first mill."),
        "b1 b3 b9 b5 b0",
        {
            3: Phrase("Light wants two crossings that share a corner."),
            4: Phrase("This is the far crossing opening, seen in a mirror."),
            5: Phrase("The corner between two crossings gets two mills ready."),
        },
    ),
    AnnotatedGame(
        "mill",
        Phrase("Dark forgets the crossings"),
        Phrase("So early on, a crossing is worth more than a corner."),
        "b1 b3 b5 b0 b7",
        {
            4: Phrase("This corner comes too soon."),
            5: Phrase("Light has three crossings to Dark’s one, and the book favours Light."),
        },
    ),
)
_CORNER = (
    AnnotatedGame(
        "mill",
        PLAN,
        Phrase("Answer a corner with the nearest crossing, then take another."),
        "a0 b1 b9 b3",
        {
            1: Phrase("Only two paths meet here."),
            2: Phrase("Dark takes the first crossing, where four paths meet."),
            4: Phrase("Dark has two crossings to Light’s one, and the book favours Dark."),
        },
    ),
    AnnotatedGame(
        "mill",
        Phrase("A corner for a corner"),
        Phrase("If you copy a poor move, your lead is gone."),
        "a0 c0 b1",
        {
            2: Phrase("Dark takes a corner too."),
            3: Phrase("Light gets the first crossing after all. The game is about level again."),
        },
    ),
)
_TWELVE = (
    AnnotatedGame(
        "mill,pieces=12",
        PLAN,
        Phrase("Take the crossings first. With twelve pieces, the board will soon be crowded."),
        "b1 b5 b3 b7 b9",
        {
            1: Phrase("A crossing: four paths meet here."),
            4: Phrase("Each side has two crossings that share a corner."),
            5: Phrase("With nine pieces this is a big mistake. With twelve it is a good move!"),
        },
    ),
    AnnotatedGame(
        "mill,pieces=12",
        Phrase("A mill too soon"),
        Phrase("While a crossing is free, it is worth more than a mill that is only ready."),
        "b1 b5 b3 b6",
        {4: Phrase("Dark gets one mill ready. It is easy to block, and the book favours Light.")},
    ),
)

OPENINGS = (
    Opening(
        "far-crossing",
        Phrase("The far crossing"),
        Phrase("An early mill, against more room."),
        2,
        _FAR,
    ),
    Opening(
        "near-crossing",
        Phrase("The near crossing"),
        Phrase("Stay close, and block in time."),
        2,
        _NEAR,
    ),
    Opening(
        "corner",
        Phrase("The corner opening"),
        Phrase("A tempting start, and how to answer it."),
        1,
        _CORNER,
    ),
    Opening(
        "twelve",
        Phrase("The crossing race"),
        Phrase("With twelve pieces, room comes first."),
        1,
        _TWELVE,
    ),
)
