"""`spiralshell match`: play two UGI engines against each other."""

import argparse
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

from spiralshell.cli.match_engines import OURS, Contender, EngineProcess, MatchError
from spiralshell.cli.match_games import Outcome, Terms, add_to_log, play_game, resume_log
from spiralshell.cli.match_scores import effort, summary
from spiralshell.errors import SpiralShellError
from spiralshell.games import rules_for


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("first", help=f"the command that starts an engine, quoted; '{OURS}' is this one")
    add("second", help="the command that starts its opponent")
    add("--variant", default="retsami", help="the game and its options (default: %(default)s)")
    add("--games", type=_at_least(1), default=100, help="default: %(default)s")
    add("--go", default="movetime 200", help="the limit on each move (default: '%(default)s')")
    add("--go2", help="another limit for the second engine")
    for number, which in enumerate(("first", "second"), 1):
        add(
            f"--option{number}",
            type=_option,
            action="append",
            default=[],
            metavar="NAME=VALUE",
            help=f"an option of the {which} engine, such as Level=3; may be repeated",
        )
    add("--opening-moves", type=_at_least(0), default=4, help="random ones (default: %(default)s)")
    add("--seed", type=_at_least(0), default=1, help="for the openings and the engines")
    add("--jobs", type=_at_least(1), default=os.cpu_count() or 1, help="games played at once")
    add("--timeout", type=_at_least(1), default=120, help="seconds until an engine counts as hung")
    add("--log", type=Path, help="record each game here; a match resumes from its log")


def run(args: argparse.Namespace) -> int:
    """Print the first engine's result, with 95% intervals. Returns the exit status."""
    outcomes: list[Outcome] = []
    status = 0
    try:
        first = Contender(args.first, tuple(args.option1), args.go)
        second = Contender(args.second, tuple(args.option2), args.go2 or args.go)
        variant = rules_for(args.variant).variant
        _hold(Terms(variant, (first, second), args.opening_moves, args.seed), args, outcomes)
    except (MatchError, SpiralShellError, OSError) as error:
        print(error, file=sys.stderr)
        status = 1
    except KeyboardInterrupt:
        status = 130
    if outcomes:
        print(summary([outcome.score for outcome in outcomes]))
        for engine, which in enumerate(("first", "second")):
            times = [ms for outcome in outcomes for ms in outcome.milliseconds[engine]]
            nodes = [count for outcome in outcomes for count in outcome.nodes[engine]]
            print(f"{which}: {effort(times, nodes)}")
    return status


def _hold(terms: Terms, args: argparse.Namespace, outcomes: list[Outcome]) -> None:
    from tqdm import tqdm  # slow to import, and every other command would pay for it

    if args.log:
        outcomes += [each for each in resume_log(args.log, terms) if each.number < args.games]
    played = {outcome.number for outcome in outcomes}
    numbers = [number for number in range(args.games) if number not in played]
    with tqdm(total=args.games, initial=len(played), unit="game", disable=None) as progress:
        for outcome in _play_in_parallel(terms, numbers, args.jobs, args.timeout):
            outcomes.append(outcome)
            if args.log:
                add_to_log(args.log, outcome)
            mean = sum(each.score for each in outcomes) / len(outcomes)
            progress.set_postfix_str(f"{mean:.0%}", refresh=False)
            progress.update()


def _play_in_parallel(
    terms: Terms, numbers: Sequence[int], jobs: int, patience: float
) -> Iterator[Outcome]:
    waiting = iter(numbers)
    finished: SimpleQueue[Outcome | Exception] = SimpleQueue()
    engines: list[EngineProcess] = []

    def play_games(pair: Sequence[EngineProcess]) -> None:
        try:
            for number in waiting:
                finished.put(play_game(terms, number, pair))
        except Exception as error:  # raised again by the thread that reports it
            finished.put(error)

    try:
        for _ in range(min(jobs, len(numbers))):
            for contender in terms.contenders:
                engines.append(EngineProcess(contender, terms.variant, patience))
            Thread(target=play_games, args=(engines[-2:],), daemon=True).start()
        for _ in numbers:
            if isinstance(result := finished.get(), Exception):
                raise result
            yield result
    finally:
        for engine in engines:
            engine.close()


def _at_least(least: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.isdecimal() or int(text) < least:
            raise argparse.ArgumentTypeError(f"'{text}' is not a whole number from {least} up")
        return int(text)

    return read


def _option(text: str) -> tuple[str, str]:
    name, _, value = text.partition("=")
    if not (name and value):
        raise argparse.ArgumentTypeError(f"'{text}' is not NAME=VALUE")
    return name, value
