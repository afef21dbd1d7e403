"""One conversation in UGI: its options, its game, and the answer to each command."""

from collections.abc import Callable, Sequence
from math import inf
from time import perf_counter
from typing import Protocol

from spiralshell.difficulty import STRONGEST, WEAKEST
from spiralshell.engine.player import Engine
from spiralshell.engine.profile import preload
from spiralshell.engine.reports import Limit
from spiralshell.engine.ugi import perft
from spiralshell.engine.ugi.protocol import BadCommand, info, read_limit, whole_number
from spiralshell.errors import SpiralShellError, excerpt
from spiralshell.games import Game, all_games

DEFAULT_VARIANT = next(iter(all_games()))
# How long a count, or a search by the clock, may go on once the input has ended.
SECONDS_AFTER_INPUT = 60.0
# Writing is how a long search finds out that its reader has gone.
SECONDS_BETWEEN_INFOS = 2.0

Words = Sequence[str]


class Listener(Protocol):
    """Attends to the commands that arrive during a search."""

    def wants_stop(self, grace: float) -> bool:
        """`grace` is how many seconds the work may outlast the input: 0 if it has no end."""

    def await_stop(self) -> None: ...


class Session:
    def __init__(self, send: Callable[[str], None], listener: Listener | None = None) -> None:
        self._send = send
        self._listener = listener
        self._engine = Engine()
        self._game = Game(DEFAULT_VARIANT)
        self._level = STRONGEST
        self._seed: int | None = None
        self._commands: dict[str, Callable[[Words], None]] = {
            "ugi": self._identify,
            "isready": self._is_ready,
            "setoption": self._set_option,
            "uginewgame": self._new_game,
            "position": self._set_position,
            "go": self._go,
            "stop": lambda words: None,  # the search has ended by itself
            "query": self._query,
        }

    def handle(self, line: str) -> None:
        """Carry out any command but `quit`. A bad one is answered, and changes nothing."""
        name, *words = line.split() or ["stop"]
        try:
            if name not in self._commands:
                known = ", ".join((*self._commands, "quit"))
                raise BadCommand(f"unknown command '{excerpt(name)}'; the commands are {known}")
            self._commands[name](words)
        except (BadCommand, SpiralShellError) as error:
            self._send(f"info string error: {error}")

    def _identify(self, words: Words) -> None:
        self._send("id name Spiral & Shell")
        self._send("id author the Spiral & Shell developers")
        self._send(f"option name Variant type string default {DEFAULT_VARIANT}")
        self._send(f"option name Level type spin default {STRONGEST} min {WEAKEST} max {STRONGEST}")
        self._send("option name Seed type string default random")
        self._send("ugiok")

    def _is_ready(self, words: Words) -> None:
        preload()  # UGI asks that nothing slow be done before this
        self._send("readyok")

    def _set_option(self, words: Words) -> None:
        if len(words) < 4 or words[0] != "name" or words[2] != "value":
            raise BadCommand("write: setoption name NAME value VALUE")
        name, value = words[1], " ".join(words[3:])
        match name.lower():
            case "variant":
                self._game = Game(value)
            case "level":
                self._level = whole_number("Level", value, WEAKEST, STRONGEST)
            case "seed":
                self._seed = None if value == "random" else whole_number("Seed", value, None)
            case _:
                raise BadCommand(
                    f"unknown option '{excerpt(name)}'; the options are Variant, Level, Seed"
                )

    def _new_game(self, words: Words) -> None:
        self._engine = Engine()
        self._game = Game(self._game.variant)

    def _set_position(self, words: Words) -> None:
        split = words.index("moves") if "moves" in words else len(words)
        match words[:split]:
            case ["startpos"]:
                game = Game(self._game.variant)
            case ["fen", *fields] if fields:
                game = Game(self._game.variant, " ".join(fields))
            case _:
                raise BadCommand("write: position startpos|fen POSITION [moves M ...]")
        moves = list(words[split + 1 :])
        # Runners resend the whole game before each move, and replaying it would be on our clock.
        played = [move.text for move in self._game.moves]
        if self._game.start == game.start and moves[: len(played)] == played:
            game = self._game
        for move in moves[game.ply :]:
            try:
                game = game.play(move)
            except SpiralShellError as error:
                raise BadCommand(f"move {game.ply + 1}, {excerpt(move)}: {error}") from error
        self._game = game

    def _query(self, words: Words) -> None:
        game = self._game
        first, second = game.rules.sides
        outcomes = {first: "p1win", second: "p2win", None: "draw"}
        match words:
            case ["p1turn"]:
                answer = [str(game.turn == first).lower()]
            case ["gameover"]:
                answer = [str(game.result is not None).lower()]
            case ["result"]:
                answer = [outcomes[game.result.winner] if game.result else "none"]
            case ["moves"]:
                answer = [move.text for move in game.legal_moves]
            case ["fen"]:
                answer = [str(game.position)]
            case _:
                raise BadCommand("write: query p1turn|gameover|result|moves|fen")
        self._send(" ".join(["response", *answer]))

    def _go(self, words: Words) -> None:
        game = self._game
        if words and words[0] == "perft":
            self._count(whole_number("perft", " ".join(words[1:]), 0, perft.MAX_DEPTH))
            return
        limit = read_limit(words, 1 + game.rules.sides.index(game.turn))
        if game.result:
            self._send("bestmove none")
            return
        preload()  # if no `isready` came, the search still gets all of its time
        endless = limit == Limit()
        by_the_clock = limit is not None and limit.seconds is not None
        grace = 0 if endless else SECONDS_AFTER_INPUT if by_the_clock else inf
        started = told_at = perf_counter()
        depth_told = 0
        for report in self._engine.think(game, level=self._level, limit=limit, seed=self._seed):
            now = perf_counter()
            if report.depth > depth_told or now >= told_at + SECONDS_BETWEEN_INFOS:
                depth_told, told_at = report.depth, now
                self._send(info(report, now - started))
            if self._listener and self._listener.wants_stop(grace):
                break
        else:
            if endless and self._listener:
                self._listener.await_stop()
        self._send(info(report, perf_counter() - started))
        self._send(f"bestmove {report.move}")

    def _count(self, depth: int) -> None:
        counting = perft.perft(self._game.rules, self._game.position, depth)
        try:
            while not (self._listener and self._listener.wants_stop(SECONDS_AFTER_INPUT)):
                next(counting)
            self._send("info string perft stopped")
        except StopIteration as finished:
            self._send(f"nodes {finished.value}")
