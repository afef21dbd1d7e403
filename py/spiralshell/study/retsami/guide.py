"""What is known of Retsami, around the measured figures. The words are model-written."""

from spiralshell.games import Game
from spiralshell.phrases import Phrase
from spiralshell.study.diagram import Diagram
from spiralshell.study.guide import Figures, Tip

_RACE = "2x3 1-2 8-17 7-12 17-31 12-23 31-38 5x6 38-45 23-32 45-54 32-44 54-61 6-17 61-69 17-24"


def tips(figures: Figures, habits: Figures) -> tuple[Tip, ...]:
    return (
        Tip(
            Phrase("A guard wins the race"),
            Phrase("If your leader is taken beside Home, a guard can take back and walk in."),
            Diagram(
                "retsami",
                "25,36,72,75/31,45,52,56 w",
                Phrase("This dash wins, because a white guard aims at the same square."),
                arrows=("75-79",),
                highlights=("25", "31"),
            ),
            "proven",
        ),
        Tip(
            Phrase("A game can be lost in eight moves"),
            Phrase("Red has let the white leader run. Now White wins whatever Red does."),
            standing="proven",
            board=Game("retsami").play_all(_RACE.split()),
        ),
        Tip(
            Phrase("Do not take just because you can"),
            Phrase(
                "A taken piece comes back behind everyone. There, it is dangerous again. "
                "The computer tried taking whenever it could. It scored only {score}%.",
                score=habits["takes"],
            ),
            Diagram(
                "retsami",
                "55,56,57/1,2,3,47 w",
                Phrase("Back in play, a taken piece aims straight at the red one."),
                arrows=("@6",),
                highlights=("47",),
            ),
        ),
        Tip(
            Phrase("Come back, at the right moment"),
            Phrase(
                "Never bringing a piece back scored {never}%. Always bringing it back at once "
                "scored {at_once}%. Wait for a good target!",
                never=habits["never_comes_back"],
                at_once=habits["comes_back_at_once"],
            ),
            board=Game("retsami").play("2x3"),
        ),
        Tip(
            Phrase("Move the whole team"),
            Phrase(
                "A leader needs guards behind it. Advancing only the leader scored {score}%.",
                score=habits["moves_only_the_leader"],
            ),
        ),
        Tip(
            Phrase("Being ahead is not winning"),
            Phrase(
                "The first side to finish two laps scored {inside}%. The first to take "
                "a piece scored {take}%. Both are close to half.",
                inside=figures["first_inside_score"],
                take=figures["first_take_score"],
            ),
        ),
        Tip(
            Phrase("Be patient"),
            Phrase(
                "A typical game had {moves} moves and {takes} takes.",
                moves=figures["median_moves"],
                takes=figures["median_takes"],
            ),
        ),
        Tip(
            Phrase("Which endings are solved?"),
            Phrase("None. Taken pieces come back, so the game never gets smaller."),
            standing="open",
        ),
    )
