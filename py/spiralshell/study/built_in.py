"""The studies that come with the app: one for each main opening, and one of a game's traps."""

from collections.abc import Iterable

from spiralshell.formats.records import Record
from spiralshell.formats.studies import CHAPTER_NAME, Study
from spiralshell.games import Game, move_number
from spiralshell.language import tr
from spiralshell.study.openings import openings_for
from spiralshell.study.puzzles import Puzzle


def opening_study(game_name: str, opening_id: str) -> Study | None:
    for opening in openings_for(game_name):
        if opening.id == opening_id:
            chapters = (each.record(tr, credit=not n) for n, each in enumerate(opening.chapters))
            return Study(tr(opening.name), tuple(chapters))
    return None


def traps_study(puzzles: Iterable[Puzzle]) -> Study:
    """The earliest first."""
    traps = sorted((each for each in puzzles if each.trap), key=lambda each: len(each.trap))
    return Study(tr("Opening traps"), tuple(map(_trap_chapter, traps)))


def _trap_chapter(puzzle: Puzzle) -> Record:
    record = Record.of(Game(puzzle.variant).play_all(puzzle.trap + puzzle.line))
    before, mistake, answer = record.root.main_line()[len(puzzle.trap) - 1 :][:3]
    game, escape = mistake.game, before.add(puzzle.escape)
    loser, winner = (game.rules.side_names[node.game.turn] for node in (before, mistake))
    title = {
        "side": loser,
        "move": puzzle.trap[-1],
        "number": move_number(game.ply, game.starter)[0],
    }
    values = {"side": winner, "count": puzzle.depth}
    if puzzle.kind == "win":
        name = tr("Move {number}, {move}: {side} loses the game", **title)
        words = tr(
            "The trap! {side} now wins within {count} moves, whatever the replies.", **values
        )
        answer.main_line()[-3].comment = tr("A guard takes back, and is now just as near Home.")
    else:
        name = tr("Move {number}, {move}: {side} loses a piece", **title)
        words = tr("The trap! {side} now gains a piece in {count} moves, by force.", **values)
        answer.comment = tr("Two mills are ready at once. Only one can be blocked.")
    record.tags[CHAPTER_NAME], mistake.comment = name, words
    record.root.comment = tr(
        "Step through these beginners’ moves, to see where {side} goes wrong.", side=loser
    )
    escape.comment = tr("This avoids the trap.")
    mistake.glyph, answer.glyph = "?", "!"
    return record
