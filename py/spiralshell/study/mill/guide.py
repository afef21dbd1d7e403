"""What is known of Pentagon Mill, around the measured figures. The words are model-written."""

from spiralshell.games import Game
from spiralshell.phrases import Phrase
from spiralshell.study.diagram import Diagram
from spiralshell.study.guide import Figures, Tip
from spiralshell.study.mill.endings import ENDINGS

_FORK = Game("mill").play_all(["b9", "b5", "a0", "c0"])
_THREE, _FOUR = ENDINGS


def tips(figures: Figures, habits: Figures) -> tuple[Tip, ...]:
    best, second, *_ = figures["first_moves"].values()
    return (
        Tip(
            Phrase("There are only four first moves"),
            Phrase(
                "Turn the board, mirror it, or swap its inner and outer pentagons: "
                "the game stays the same. So all thirty points come down to four."
            ),
            standing="proven",
        ),
        Tip(
            Phrase("Your second move can lose a piece"),
            Phrase("After these four moves, Light removes a piece whatever Dark does."),
            standing="proven",
            board=_FORK,
        ),
        Tip(
            Phrase("Three against three is solved"),
            Phrase(
                "We know the result of every such position with no mill made or used. "
                "The longest win takes {moves} moves. Here is one.",
                moves=_THREE.lengths[-1],
            ),
            standing="proven",
            board=Game("mill", "a1,b8,b9/a7,b0,c8 l 0/0"),
        ),
        Tip(
            Phrase("Four against three is partly solved"),
            Phrase(
                "We know when four pieces can force a win before the three make a mill. "
                "The longest such win takes {moves} moves. Here is one.",
                moves=_FOUR.lengths[-1],
            ),
            standing="proven",
            board=Game("mill", "b7,b9,c1,c4/a5,b2,b8 l 0/0"),
        ),
        Tip(
            Phrase("Start where four paths meet"),
            Phrase(
                "With its first piece on a crossing of the middle pentagon, the side that starts "
                "wins about {crossing}%. Anywhere else, it wins {elsewhere}% at best.",
                crossing=best[0],
                elsewhere=second[0],
            ),
            Diagram(
                "mill",
                "-/- l 9/9 -",
                Phrase("The five points with four neighbours."),
                highlights=("b1", "b3", "b5", "b7", "b9"),
            ),
        ),
        Tip(
            Phrase("Do not chase mills"),
            Phrase(
                "One mill is easy to block. The computer tried getting a mill ready with "
                "every piece it placed, no matter what. It scored only {score}%.",
                score=habits["chases_mills"],
            ),
            Diagram(
                "mill",
                "a0,a4/b7,c5 l 7/7 -",
                Phrase("Wait for a move that gets two mills ready at once."),
                arrows=("a2",),
                highlights=("a1", "a3"),
            ),
        ),
        Tip(
            Phrase("The first mill matters"),
            Phrase(
                "The side that removed the first piece went on to score {score}%.",
                score=figures["first_take_score"],
            ),
            board=_FORK,
        ),
        Tip(
            Phrase("Most games are won by mills"),
            Phrase(
                "A typical game had {moves} moves, and {takes} pieces were removed. "
                "Wins by leaving the opponent no move were rare: {blocked}%.",
                moves=figures["median_moves"],
                takes=figures["median_takes"],
                blocked=figures["won_by_blocking"],
            ),
        ),
        Tip(
            Phrase("What about larger endings?"),
            Phrase("Four against four is not solved, nor is any ending with more pieces."),
            standing="open",
            board=Game("mill", "a0,a3,a7,b6/b1,b8,c1,c4 l 0/0"),
        ),
    )
