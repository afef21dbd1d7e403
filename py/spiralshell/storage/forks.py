"""Which lines of one entry are really different games, and what tells them apart."""

from collections.abc import Sequence

from spiralshell.storage.entries import checksum
from spiralshell.storage.game_log import read_log
from spiralshell.storage.saved_game import ENDINGS, SavedGame


def shared_length(ours: Sequence[object], theirs: Sequence[object]) -> int:
    pairs = enumerate(zip(ours, theirs, strict=False))
    return next((i for i, (a, b) in pairs if a != b), min(len(ours), len(theirs)))


def marks(log: str, logs: list[str]) -> list[str]:
    """One for each point at which this line parts from another. Playing on changes none."""
    partings = {shared_length(log, other) for other in logs if other != log}
    return [checksum(log[: length + 1])[:6] for length in sorted(partings)]


def distinct(lines: list[SavedGame]) -> list[SavedGame]:
    """Without those that add nothing to another."""
    if len(lines) < 2:
        return lines
    is_by_link = bool(lines[0].match)
    # An ending by link can cross other news, so it is weighed last.
    endings = [line for line in lines if is_by_link and line.reason in ENDINGS]
    games: list[SavedGame] = []
    for line in sorted(lines, key=lambda line: (-len(line.log), line.log)):
        if line in endings:
            line = line._replace(result="", reason="", unsent="", draw_offer="")
        if not any(_covers(game, line) for game in games):
            games = [game for game in games if not _covers(line, game)] + [line]
    return [_with_news(game, lines, endings) for game in games] if is_by_link else games


def _covers(game: SavedGame, other: SavedGame) -> bool:
    letters = iter(game.record)
    if game.record != other.record and not all(letter in letters for letter in other.record):
        return False
    if game.continues(other):
        return True
    ours, theirs = game.course.moves, other.course.moves
    if other.unsent == "move" and len(ours) >= len(theirs) and not game.unsent:
        return ours[: len(theirs) - 1] == theirs[:-1]  # a draft, left behind in one browser
    _, past = read_log(game.variant, game.log)
    return not other.result and any(moves[: len(theirs)] == theirs for moves in past.taken_back)


def _with_news(game: SavedGame, lines: list[SavedGame], endings: list[SavedGame]) -> SavedGame:
    """The earliest ending stands, and a move that crossed it is void. So both friends agree."""
    fitting = [line for line in endings if game.continues(line._replace(result=""))]
    if fitting:
        first = min(fitting, key=lambda line: (line.ply, line.result, not line.unsent, line.log))
        if game.ply <= first.ply + 1:
            return first
        return game if game.result else first._replace(moves=game.moves)
    level = [line for line in lines if line.play == game.play and line.draw_offer]
    return max(level, key=lambda line: (bool(line.unsent), line.log), default=game)
