"""The studies that come with the app: a game's main openings, and its traps."""

from collections.abc import Iterable

from spiralshell.formats.records import Record
from spiralshell.formats.studies import CHAPTER_NAME, Study
from spiralshell.games import Game, move_number
from spiralshell.language import tr
from spiralshell.study.openings import openings_for
from spiralshell.study.puzzles import Puzzle


def openings_study(game_name: str) -> Study:
    chapters = (opening.line.record(tr) for opening in openings_for(game_name))
    return Study(tr("The main openings"), tuple(chapters))


def traps_study(puzzles: Iterable[Puzzle]) -> Study:
    """The earliest first."""
    traps = sorted((each for each in puzzles if each.trap), key=lambda each: len(each.trap))
    return Study(tr("Opening traps"), tuple(map(_trap_chapter, traps)))


def _trap_chapter(puzzle: Puzzle) -> Record:
    record = Record.of(Game(puzzle.variant).play_all(puzzle.trap + puzzle.line))
    before, mistake, answer = record.root.main_line()[len(puzzle.trap) - 1 :][:3]
    game, escape = mistake.game, before.add(puzzle.escape)
    loser, winner = (game.rules.side_names[node.game.turn] for node in (before, mistake))
    number = move_number(game.ply, game.starter)[0]
    record.tags[CHAPTER_NAME] = tr("Move {number}: {move}?", number=number, move=puzzle.trap[-1])
    record.root.comment = tr(
        "Step through these beginners’ moves, to see where {side} goes wrong.", side=loser
    )
    values = {"side": winner, "count": puzzle.depth}
    mistake.comment = (
        tr("The trap! {side} now wins within {count} moves, whatever the replies.", **values)
        if puzzle.kind == "win"
        else tr("The trap! {side} now gains a piece in {count} moves, by force.", **values)
    )
    escape.comment = tr("This avoids the trap.")
    mistake.glyph, answer.glyph = "?", "!"
    return record
