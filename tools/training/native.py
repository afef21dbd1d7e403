"""Numba behind a typed door, and what the trainer needs to know about a game."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any, TypeVar, cast

from numpy.typing import NDArray

# Compiled code mixes integer widths freely, which NumPy's stubs cannot follow.
Array = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])

STATE_SIZE = 32
MAX_MOVES = 512


def compiled(function: Function) -> Function:
    """Compile to machine code. The function may not allocate: counting references is slow."""
    jit = import_module("numba").njit(_nrt=False, fastmath=True, error_model="numpy")
    return cast(Function, jit(function))


@dataclass(frozen=True)
class NativeGame:
    """A game as compiled functions over a state, which is an array seen from the mover's side."""

    rows_per_position: int
    # For each feature of the network, the parts whose weights add up to its row. Features with
    # the same parts share a row, and a part that many rows share is learned quickly.
    parts_of_features: Callable[[], Sequence[tuple[Hashable, ...]]]
    start: Callable[[Array], None]
    list_moves: Callable[[Array, Array, bool], int]  # state, moves out, captures only -> count
    play: Callable[[Array, int, Array], None]  # state, move, next state out
    is_lost: Callable[[Array], bool]
    is_threatened: Callable[[Array], bool]
    is_stale: Callable[[Array], bool]
    key: Callable[[Array], int]
    list_features: Callable[[Array, Array], None]  # state, features out
