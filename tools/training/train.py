"""Learn a game's network from self-play: `python -m tools.training.train retsami`."""

import argparse
import time
from pathlib import Path

import numpy as np

from tools.training import mill, retsami
from tools.training.model import Model
from tools.training.selfplay import compile_self_play, new_desk, seed_compiled_code

GAMES = {"retsami": retsami.GAME, "mill": mill.GAME}
SAMPLES_PER_ROUND = 1 << 17
ROUNDS_REMEMBERED = 16
BATCH_SIZE = 8192
BATCHES_PER_ROUND = 40


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("out", type=Path, help="the network to write; its checkpoint goes beside")
    parser.add_argument("--resume", type=Path, help="the checkpoint (.npy) of an earlier stage")
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--depth", type=int, default=2)
    parser.add_argument("--rate", type=float, nargs=2, default=(5e-4, 5e-5), help="first and last")
    parser.add_argument("--seed", type=int, default=1)
    return parser.parse_args()


def main() -> None:
    args = parse_arguments()
    game = GAMES[args.game]
    model = Model(game.parts_of_features(), args.seed)
    if args.resume:
        model.restore(args.resume)
    args.out.parent.mkdir(parents=True, exist_ok=True)
    self_play, desk = compile_self_play(game), new_desk()
    seed_compiled_code(args.seed)
    random = np.random.default_rng(args.seed)
    positions = np.zeros((ROUNDS_REMEMBERED, SAMPLES_PER_ROUND, game.rows_per_position), np.uint16)
    targets = np.zeros((ROUNDS_REMEMBERED, SAMPLES_PER_ROUND), np.float32)
    filled = np.zeros(ROUNDS_REMEMBERED, np.int64)

    for number, rate in enumerate(np.linspace(args.rate[0], args.rate[1], args.rounds)):
        slot = number % ROUNDS_REMEMBERED
        rows = model.whole_rows().ravel()
        started = time.process_time()
        filled[slot], games, draws = self_play(
            desk, rows, model.row_of_feature, args.depth, positions[slot], targets[slot]
        )
        played = time.process_time()
        errors = []
        for _ in range(BATCHES_PER_ROUND):
            slots = random.integers(min(number + 1, ROUNDS_REMEMBERED), size=BATCH_SIZE)
            batch = slots, random.integers(filled[slots])
            errors.append(model.fit_batch(positions[batch], targets[batch], rate))
        print(
            f"round {number + 1}: {games} games, {draws / games:.0%} drawn, "
            f"error {np.sqrt(np.mean(errors)):.4f}, {played - started:.1f} s playing, "
            f"{time.process_time() - played:.1f} s fitting",
            flush=True,
        )
        if (number + 1) % 25 == 0 or number + 1 == args.rounds:
            model.save(args.out.with_suffix(".npy"))
            args.out.write_bytes(model.encode())


if __name__ == "__main__":
    main()
