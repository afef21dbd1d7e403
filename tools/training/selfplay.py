"""Compiled self-play that labels positions by temporal differences over a narrow search."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from spiralshell.engine.network import NEURONS, UNITS_PER_LOGIT
from tools.training.native import MAX_MOVES, STATE_SIZE, Array, NativeGame, compiled

LAMBDA = 0.7
# A distant win is worth less than a near one, so the network learns to make progress.
DISCOUNT = 0.994
RANDOM_OPENING_MOVES = 8
EXPLORATION = 0.06
# The search scores every move, so the network must also know where bad moves lead.
SIDE_STEPS = 0.4
SEARCH_WIDTH = 4
MAX_GAME_LENGTH = 240
MAX_PLY = 24
WIN = 12 * UNITS_PER_LOGIT
HALF = NEURONS // 2

Window = tuple[int, int]


class Desk(NamedTuple):
    """Working memory, since compiled code does not allocate."""

    states: Array  # by ply
    moves: Array  # by ply
    gains: Array  # by ply
    features: Array
    keys: Array  # by move of the game
    values: Array  # by move of the game
    samples: Array  # by move of the game
    explored: Array  # by move of the game


def new_desk() -> Desk:
    return Desk(
        np.zeros((MAX_PLY + 2, STATE_SIZE), np.int64),
        np.zeros((MAX_PLY + 1, MAX_MOVES), np.int64),
        np.zeros((MAX_PLY + 1, MAX_MOVES), np.int64),
        np.zeros(32, np.uint32),
        np.zeros(MAX_GAME_LENGTH + 1, np.int64),
        np.zeros(MAX_GAME_LENGTH + 1, np.float64),
        np.zeros(MAX_GAME_LENGTH + 1, np.int64),
        np.zeros(MAX_GAME_LENGTH + 1, np.bool_),
    )


@compiled
def seed_compiled_code(seed: int) -> None:
    np.random.seed(seed)


@compiled
def _value(score: int) -> float:
    return float(DISCOUNT * np.tanh(score / (2 * UNITS_PER_LOGIT)))


# desk, rows, row of each feature, depth, positions out, targets out -> samples, games, draws
SelfPlay = Callable[[Desk, Array, Array, int, Array, Array], tuple[int, int, int]]


def compile_self_play(game: NativeGame) -> SelfPlay:
    """Numba takes the game's functions as constants, so each game gets its own copy of this."""
    start, list_moves, play, key = game.start, game.list_moves, game.play, game.key
    is_lost, is_threatened, is_stale = game.is_lost, game.is_threatened, game.is_stale
    list_features, row_count = game.list_features, game.rows_per_position

    @compiled
    def evaluate(state: Array, rows: Array, row_of: Array, features: Array) -> int:
        if is_lost(state):
            return -WIN
        list_features(state, features)
        for at in range(row_count):
            features[at] = row_of[features[at]] * NEURONS
        score = np.int16(0)
        for neuron in range(NEURONS):
            hidden = np.int16(0)
            for at in range(row_count):
                hidden = np.int16(hidden + rows[np.uint64(features[at]) + np.uint64(neuron)])
            hidden = max(hidden, np.int16(0))
            score = np.int16(score + hidden if neuron < HALF else score - hidden)
        return max(1 - WIN, min(int(score), WIN - 1))

    @compiled
    def search(
        desk: Desk, rows: Array, row_of: Array, ply: int, depth: int, static: int, window: Window
    ) -> int:
        """Leaves the best move first in `desk.moves[ply]`."""
        alpha, beta = window
        state, child = desk.states[ply], desk.states[ply + 1]
        if is_lost(state) or ply == MAX_PLY:
            return static
        settling = depth <= 0 and not is_threatened(state)
        best = static if settling else -WIN
        if best >= beta:
            return best
        moves, gains = desk.moves[ply], desk.gains[ply]
        count = list_moves(state, moves, settling)
        for at in range(count):
            play(state, moves[at], child)
            gains[at] = -evaluate(child, rows, row_of, desk.features)
        for rank in range(min(count, SEARCH_WIDTH + (ply == 0))):
            top = rank + np.argmax(gains[rank:count])
            move, gain = moves[top], gains[top]
            moves[top], gains[top], moves[rank] = moves[rank], gains[rank], move
            floor = max(alpha, best)
            if depth <= 1 and gain <= floor:
                return max(best, int(gain))
            play(state, move, child)
            score = -search(desk, rows, row_of, ply + 1, depth - 1, -gain, (-beta, -floor))
            if score > best:
                best = score
                moves[0], moves[rank] = move, moves[0]
                if best >= beta:
                    break
        return best

    @compiled
    def judge(desk: Desk, rows: Array, row_of: Array, ply: int, depth: int, out: Array) -> float:
        """Write down the position at this ply and return its value to the mover."""
        list_features(desk.states[ply], desk.features)
        for at in range(row_count):
            out[at] = row_of[desk.features[at]]
        return _value(search(desk, rows, row_of, ply, depth, -WIN, (-WIN, WIN)))

    @compiled
    def self_play(
        desk: Desk, rows: Array, row_of: Array, depth: int, positions: Array, targets: Array
    ) -> tuple[int, int, int]:
        state, child, moves = desk.states[0], desk.states[1], desk.moves[MAX_PLY]
        filled = games = draws = np.int64(0)
        while filled + 2 * MAX_GAME_LENGTH <= len(targets):
            start(state)
            opening = np.random.randint(RANDOM_OPENING_MOVES + 1)
            length = 0
            outcome = 0.0
            while length < MAX_GAME_LENGTH and not is_stale(state):
                count = 0 if is_lost(state) else list_moves(state, moves, False)
                if count == 0:
                    outcome = -1.0
                    break
                desk.keys[length] = key(state)
                repeated = False
                for earlier in range(length - 4, -1, -2):
                    repeated |= desk.keys[earlier] == desk.keys[length]
                if np.random.random() < SIDE_STEPS:
                    play(state, moves[np.random.randint(count)], child)
                    if not is_lost(child):
                        value = judge(desk, rows, row_of, 1, max(1, depth - 1), positions[filled])
                        targets[filled] = (1 + value) / 2
                        filled += 1
                desk.values[length] = judge(desk, rows, row_of, 0, depth, positions[filled])
                desk.samples[length] = filled
                filled += 1
                if repeated and np.random.random() < 0.5:
                    desk.explored[length] = False
                    length += 1
                    break
                move = desk.moves[0, 0]
                if length < opening or np.random.random() < EXPLORATION / 3:
                    move = moves[np.random.randint(count)]
                elif repeated or np.random.random() < EXPLORATION:
                    move = desk.moves[0, np.random.randint(min(count, 3))]
                desk.explored[length] = move != desk.moves[0, 0]
                play(state, move, child)
                for at in range(STATE_SIZE):
                    state[at] = child[at]
                length += 1
            games += 1
            draws += outcome == 0
            for at in range(length - 1, -1, -1):
                trust = 0.0 if desk.explored[at] else LAMBDA
                outcome = (1 - trust) * desk.values[at] - trust * DISCOUNT * outcome
                targets[desk.samples[at]] = (1 + outcome) / 2
        return int(filled), int(games), int(draws)

    return self_play
