"""The games of a match: their openings, playing them, and the log that lets a match resume."""

import json
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from spiralshell.cli.match_engines import Answer, Contender, EngineProcess, MatchError
from spiralshell.errors import SpiralShellError, excerpt
from spiralshell.games import Game

# Retsami has no limit on its length but repetition, which two careful players can put off.
LONGEST_GAME = 600
_OPENING_ATTEMPTS = 100


class Terms(NamedTuple):
    """Everything that decides what the games of a match are."""

    variant: str
    contenders: tuple[Contender, Contender]
    opening_moves: int
    seed: int


class Outcome(NamedTuple):
    number: int
    score: float  # the first engine's
    moves: str
    milliseconds: Sequence[list[int]]  # for each engine, each of its moves
    nodes: Sequence[list[int]]  # likewise


def opening(variant: str, length: int, seed: str) -> Game:
    """So many random moves that leave a game to play."""
    random = Random(seed)
    for _ in range(_OPENING_ATTEMPTS):
        game = Game(variant)
        while game.ply < length and not game.result:
            game = game.play(random.choice(game.legal_moves))
        if not game.result:
            return game
    raise MatchError(f"games of {length} random moves are over already: ask for fewer")


def play_game(terms: Terms, number: int, engines: Sequence[EngineProcess]) -> Outcome:
    """Games 0 and 1 share an opening, with the sides swapped; so do 2 and 3, and so on."""
    game = opening(terms.variant, terms.opening_moves, f"{terms.seed} {number // 2}")
    first_side = game.rules.sides[number % 2]
    answers: tuple[list[Answer], list[Answer]] = [], []
    for engine in engines:
        engine.new_game(terms.seed * 1_000_000 + number)
    while not game.result and game.ply < LONGEST_GAME:
        mover = int(game.turn != first_side)
        answers[mover].append(engines[mover].best_move(game))
        move = answers[mover][-1].move
        try:
            game = game.play(move)
        except SpiralShellError as error:
            name = terms.contenders[mover].command
            raise MatchError(
                f"'{name}' played '{excerpt(move)}' in {game.position}: {error}"
            ) from error
    return Outcome(
        number,
        game.score_of(first_side),
        " ".join(map(str, game.moves)),
        [[round(answer.seconds * 1000) for answer in own] for own in answers],
        [[answer.nodes for answer in own] for own in answers],
    )


def resume_log(log: Path, terms: Terms) -> list[Outcome]:
    """The games that the log already holds. Starts the log if there is none."""
    heading = json.dumps(terms._asdict())
    try:
        lines = log.read_text("utf-8").splitlines() if log.exists() else []
        if not lines:
            log.write_text(heading + "\n", "utf-8")
            return []
        if lines[0] != heading:
            raise MatchError(f"{log} is not the log of this match: choose another file")
        return [Outcome(**json.loads(line)) for line in lines[1:]]
    except OSError as error:
        raise MatchError(f"{log}: {error.strerror}") from error
    except (ValueError, TypeError) as error:
        raise MatchError(f"{log} is damaged: {error}") from error


def add_to_log(log: Path, outcome: Outcome) -> None:
    with log.open("a", encoding="utf-8") as stream:
        stream.write(json.dumps(outcome._asdict()) + "\n")
