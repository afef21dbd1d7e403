"""The latest reviews, so that opening one again is instant. Any other can be worked out again."""

from spiralshell.errors import SpiralShellError
from spiralshell.games import Game
from spiralshell.storage.deck import Card
from spiralshell.storage.decoder import decode_if_sound, decode_or
from spiralshell.storage.device import REVIEWS
from spiralshell.storage.entries import checksum
from spiralshell.storage.store import Store
from spiralshell.study.appraisal import Appraisal, Findings
from spiralshell.study.retry import Mistake
from spiralshell.study.verdicts import Verdict

GRAPH = "graph"  # kept as a side's findings are
_MOST_KEPT = 60  # a game has up to three: each side's, and the graph


class Reviews:
    """What does not fit its game is not given out."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def findings(self, game: Game, side: str) -> Findings | None:
        found: Findings | None = decode_if_sound(Findings, self._find(game, side))
        if not found:
            return None
        plies = [found["best_ply"] or 0, *(slip["ply"] for slip in found["slips"])]
        is_in_game = all(0 <= ply < max(game.ply, 1) for ply in plies)
        is_sound = (
            is_in_game and game.ply and all(_fits(Mistake.of(game, s)) for s in found["slips"])
        )
        return found if is_sound else None

    def graph(self, game: Game) -> list[Appraisal] | None:
        found = decode_or(list[Appraisal], self._find(game, GRAPH), list[Appraisal]())
        is_sound = len(found) == game.ply + 1 and all(
            _is_legal(stage, each["line"]) and (each["line"] or stage.result)
            for stage, each in zip(game.history, found, strict=True)
        )
        return found if is_sound else None

    def keep(self, game: Game, kind: str, review: object) -> None:
        kept = self._store.get(REVIEWS) | {_name(game, kind): review}
        self._store.replace(REVIEWS, dict(list(kept.items())[-_MOST_KEPT:]), hold=False)

    def _find(self, game: Game, kind: str) -> object:
        return self._store.get(REVIEWS).get(_name(game, kind))


def verdict_on(card: Card) -> Verdict | None:
    """None for a damaged card."""
    task = card.task
    try:
        game = Game(task["variant"], task["position"])
        game.play_all(task["best"]["line"])
        after = game.play(task["played"])
        after.play_all(task["outcome"]["line"])
    except SpiralShellError:
        return None
    is_whole = task["best"]["line"] and (task["outcome"]["line"] or after.result)
    return Verdict(game, after.moves[0], task["best"], task["outcome"]) if is_whole else None


def mistake_on(card: Card) -> Mistake | None:
    """None for a damaged card."""
    task = card.task
    try:
        game = Game(task["variant"], task["position"])
        mistake = Mistake(game, game.rules.read_move(task["played"]), task["best"], task["outcome"])
    except SpiralShellError:
        return None
    return mistake if _fits(mistake) else None


def _name(game: Game, kind: str) -> str:
    text = " ".join([game.variant, str(game.start), *map(str, game.moves)])
    return f"{kind}:{checksum(text)}{game.ply}"


def _fits(mistake: Mistake) -> bool:
    best, played = mistake.best["line"], [mistake.played.text, *mistake.outcome["line"]]
    return bool(best) and _is_legal(mistake.game, best) and _is_legal(mistake.game, played)


def _is_legal(game: Game, moves: list[str]) -> bool:
    try:
        game.play_all(moves)
    except SpiralShellError:
        return False
    return True
