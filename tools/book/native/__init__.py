"""The engine's own search and networks, compiled: the same answers, many times sooner."""

import subprocess
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, Self

from spiralshell.engine import knowledge
from spiralshell.engine.profile import profile_for
from spiralshell.games import Move, rules_for
from tools import yardstick

SOURCE = Path(__file__).parent

Scored = tuple[str, int]  # a move, and its score for the mover in the search's units


class Finding(NamedTuple):
    nodes: int
    depth: int
    moves: list[Scored]  # the best first


class NativeEngine:
    """A search ends with the depth in which it passes its `nodes`."""

    def __init__(self, variant: str) -> None:
        binary = yardstick.compiled(SOURCE, "native-engine", "-O3", "-mtune=generic")
        network = knowledge.read(profile_for(rules_for(variant).name).files[0])
        self._process = subprocess.Popen([binary], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._send(f"{variant}\n{len(network)}\n".encode() + network)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.communicate()

    def score(
        self,
        moves: Sequence[Move],
        choices: Iterable[Move],
        nodes: int,
        lines: int,
        wanted: Collection[Move] = (),
    ) -> Finding:
        """After `moves`, the best `lines` of the choices, and the wanted ones however poor."""
        marked = (f"{move}!" if move in wanted else move for move in choices)
        spent, depth, *rest = self._ask("score", nodes, lines, *moves, ":", *marked)
        return Finding(int(spent), int(depth), _pairs(rest))

    def play_out(
        self, moves: Sequence[Move], nodes: int, seed: int, noisy_plies: int, noise: int
    ) -> list[Scored]:
        """The rest of a game against itself. Its first plies are misjudged by `noise`."""
        return _pairs(self._ask("play", nodes, seed, noisy_plies, noise, *moves))

    def _send(self, data: bytes) -> None:
        assert self._process.stdin
        self._process.stdin.write(data)
        self._process.stdin.flush()

    def _ask(self, *words: object) -> list[str]:
        assert self._process.stdout
        self._send(" ".join(map(str, words)).encode() + b"\n")
        answer = self._process.stdout.readline()
        if not answer:
            raise RuntimeError("the native engine has stopped")
        return answer.decode().split()


def _pairs(words: list[str]) -> list[Scored]:
    return list(zip(words[::2], map(int, words[1::2]), strict=True))
