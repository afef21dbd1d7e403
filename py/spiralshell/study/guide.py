"""What is known of a game: what is proven, what is measured, and what is open.

Its figures are read from the file that `tools.book.figures` and `tools.study.measure` write.
"""

import json
from collections.abc import Iterator, Mapping
from typing import Any, Literal, NamedTuple

from spiralshell.games import Game, rules_for
from spiralshell.phrases import Phrase
from spiralshell.study.diagram import Diagram
from spiralshell.study.knowledge import knowledge_of

Standing = Literal["proven", "measured", "open"]
Figures = Mapping[str, Any]


class Tip(NamedTuple):
    title: Phrase
    text: Phrase
    diagram: Diagram | None = None
    standing: Standing = "measured"
    board: Game | None = None  # where to try it: by default the diagram, or else a new game


class Guide(NamedTuple):
    method: Phrase  # where the figures come from
    tips: tuple[Tip, ...]


def measurements_file(variant: str) -> str:
    """The name of a game's file in `study/data`."""
    return f"{rules_for(variant).name}-measurements.json"


def guide_for(variant: str, measurements: str) -> Guide | None:
    """`measurements` is the text of the game's file."""
    module = knowledge_of(variant, "guide")
    if module is None:
        return None
    name, figures = rules_for(variant).name, json.loads(measurements)
    usual, habits = figures["presets"][name], figures["habits"]
    method = Phrase(
        "The computer played {games} quick games against itself. A score counts a win as 100% and "
        "a draw as 50%. Each way of playing that it tried had {habit_games} games, so its score "
        "may be {error} points out. People may play differently.",
        games=usual["games"],
        habit_games=habits["games"],
        error=round(98 / habits["games"] ** 0.5),
    )
    tips = *_favoured(figures), *module.tips(usual, habits), *_options(name, figures), *_OPEN
    boards = (tip.board or (tip.diagram.game if tip.diagram else Game(name)) for tip in tips)
    return Guide(method, tuple(t._replace(board=b) for t, b in zip(tips, boards, strict=True)))


def _favoured(figures: Figures) -> Iterator[Tip]:
    for variant, found in figures["presets"].items():
        game, (win, draw, loss) = Game(variant), next(iter(found["first_moves"].values()))
        yield Tip(
            Phrase("{game}: who is favoured?", game=game.rules.title),
            Phrase(
                "With its best first move, the side that starts wins about {win}%, draws {draw}% "
                "and loses {loss}%. This estimate rests on a book of {positions} positions.",
                win=win,
                draw=draw,
                loss=loss,
                positions=found["book_positions"],
            ),
            board=game,
        )


def _options(name: str, figures: Figures) -> Iterator[Tip]:
    for variant, found in figures["options"].items():
        rules = rules_for(variant)
        option = next(each for each in rules.options if rules.settings[each.name] != each.default)
        choice = option.choices[rules.settings[option.name]]
        yield Tip(
            Phrase(
                "Rule option · {option}: {choice}",
                option=option.title,
                choice=choice.label,
            ),
            Phrase(
                "{rule} {score} {draws} A typical game has {moves} moves, against {usual} under "
                "the usual rule. These {games} games began with random moves, and a gap of up to "
                "{error} points may be luck. With no book, the board’s first estimates are rough.",
                rule=choice.explanation,
                score=_change(found["starter_gains"], found["error"], _SCORE),
                draws=_change(found["more_draws"], found["error"], _DRAWS),
                moves=found["median_moves"],
                usual=figures["presets"][name]["median_moves"],
                error=found["error"],
                games=found["games"],
            ),
            board=Game(variant),
        )


def _change(points: int, error: int, words: tuple[Phrase, Phrase, Phrase]) -> Phrase:
    less, same, more = words
    chosen = same if abs(points) <= error else more if points > 0 else less
    return Phrase(chosen.template, points=abs(points))


_SCORE = (
    Phrase("The side that starts scores {points} points less."),
    Phrase("The side that starts does about as well."),
    Phrase("The side that starts scores {points} points more."),
)
_DRAWS = (
    Phrase("Draws are {points} points rarer."),
    Phrase("Draws are about as common."),
    Phrase("Draws are {points} points more common."),
)
_OPEN = (
    Tip(
        Phrase("Who wins with perfect play?"),
        Phrase("We do not know. The book is a long search, not a proof. Can you beat its moves?"),
        standing="open",
    ),
    Tip(
        Phrase("Do people play like this?"),
        Phrase("We have measured only the computer. The book shows your own results beside it."),
        standing="open",
    ),
)
