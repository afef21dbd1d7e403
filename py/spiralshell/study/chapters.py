"""Puzzles and moves to find as a study's chapters, and any chapter as an exercise."""

from collections.abc import Sequence
from typing import get_args
from zlib import crc32

from spiralshell.formats.limits import MAX_NAME_LENGTH
from spiralshell.formats.records import Node, Record
from spiralshell.formats.records.display import shown_comment, shown_glyph
from spiralshell.formats.studies import CHAPTER_NAME, Study
from spiralshell.games import Game, Move
from spiralshell.language import tr
from spiralshell.phrases import Phrase
from spiralshell.study.exercise import Exercise, Step
from spiralshell.study.goals import Goal, Miss
from spiralshell.study.puzzles import Kind, Puzzle

_PUZZLE, _PLAYED_BY = "Puzzle", "PlayedBy"
_LONGEST_LINE = 9  # plies, as the longest puzzle; past that a chapter is a game
_LONGEST_WORDS = 140  # a longer comment is a note to read, not a task


class Find(Goal):
    """Play the chapter's move. What its author wrote of another move is why that one is wrong."""

    def __init__(self, answer: Node) -> None:
        self._answer = answer

    def is_met(self, game: Game, move: Move) -> bool:
        return move.text in _right_moves(self._answer)

    def explain_miss(self, game: Game, move: Move) -> Miss:
        wanted = self._answer.game.moves[-1]
        tried = next((n for n in _siblings(self._answer) if n.game.last_move == move), None)
        if tried and (words := _own_words(tried)):
            return Miss(words, tried.children[0].game.last_move if tried.children else None)
        if _is_won(game.play(move), game.turn):
            return Miss(Phrase("That wins! But there is another move to find."))
        if (move.origin, move.target) == (wanted.origin, wanted.target):
            return Miss(Phrase("Nearly! Remove another piece."))
        if move.origin and move.origin == wanted.origin:
            return Miss(Phrase("The right piece! But it goes somewhere else."))
        return Miss(Phrase("That is not the move. Try again!"))


def puzzle_chapter(puzzle: Puzzle) -> Record:
    record = Record.of(Game(puzzle.variant, puzzle.position).play_all(puzzle.line))
    before_last = record.root.main_line()[-2]
    for move in puzzle.other_endings:
        before_last.add(move).glyph = "!"
    record.tags[_PUZZLE] = _sealed(puzzle.kind, record)
    return record


def challenge(before: Game, move: Move, player: str) -> Study:
    """With no title, so that the receiver's page gives it one in their own language."""
    game = Game(before.variant, str(before.position)).play(move)
    return Study("", (Record.of(game, {_PLAYED_BY: player}),))


def chapter_name(chapter: Record) -> str:
    """Failing one of its own, it says what it is."""
    rules = chapter.root.game.rules
    players = " – ".join(filter(None, (chapter.tag(str(s)) for s in rules.side_names.values())))
    given = chapter.tag(CHAPTER_NAME) or chapter.tag("Event") or players
    if given:
        return given[:MAX_NAME_LENGTH]
    if chapter.tags.keys() & {_PUZZLE, _PLAYED_BY} and (exercise := exercise_of(chapter)):
        return tr(exercise.summary)
    return tr(rules.title) if chapter.root.game.position == rules.start else tr("Position")


def task_in(chapter: Record) -> Record:
    """What of a chapter is set as an exercise. Of a game, its first `!`, or else its last move."""
    line = chapter.root.main_line()[1:]
    if len(line) <= _LONGEST_LINE:
        tags = {name: text for name, text in chapter.tags.items() if name in (_PUZZLE, _PLAYED_BY)}
        return Record(chapter.root, tags)
    answer = next(filter(_is_praised, line), line[-1])
    root = Node(Game(answer.game.variant, str(answer.game.history[-2].position)))
    for node in _siblings(answer):
        copy = root.add(node.game.moves[-1])
        copy.comment, copy.glyph = node.comment, node.glyph
    player = chapter.tag(str(root.game.rules.side_names[root.game.turn]))
    return Record(root, {_PLAYED_BY: player} if player else {})


def answer_of(task: Record) -> Sequence[Node]:
    """The moves to find, and the replies between them."""
    line = task.root.main_line()[1:][:_LONGEST_LINE]
    return line[: len(line) - 1 + len(line) % 2]


def exercise_of(chapter: Record) -> Exercise | None:
    """None for a position with no move."""
    line = answer_of(chapter)
    if not line:
        return None
    start = chapter.root.game
    title = start.rules.title
    if puzzle := _puzzle_in(chapter, line):
        return puzzle.exercise._replace(title=title)
    steps = [
        Step(
            None if place else str(start.position),
            Phrase("Find the next move.") if place else _task(chapter),
            Find(node),
            _right_moves(node) if node is line[-1] else (str(node.game.last_move),),
            _own_words(node) or Phrase("Yes! That is the move."),
            None if node is line[-1] else str(line[place + 1].game.last_move),
        )
        for place, node in list(enumerate(line))[::2]
    ]
    return Exercise("", start.variant, title, steps[0].prompt, tuple(steps))


def _task(chapter: Record) -> Phrase:
    if words := _own_words(chapter.root):
        return words
    if player := chapter.tag(_PLAYED_BY)[:MAX_NAME_LENGTH]:
        return Phrase("Find the move that {name} played!", name=player)
    if _PLAYED_BY in chapter.tags:
        return Phrase("Find the move that your friend played!")
    if chapter.game.ply == 1 and _is_won(chapter.game, chapter.root.game.turn):
        return Phrase("Win in one move!")
    return Phrase("Find the move.")


def _puzzle_in(chapter: Record, line: Sequence[Node]) -> Puzzle | None:
    """What a puzzle promises was proven of its moves, so once they are changed it is not one."""
    kind = next((k for k in get_args(Kind) if _sealed(k, chapter) == chapter.tag(_PUZZLE)), None)
    if not kind:
        return None
    start, moves = chapter.root.game, tuple(str(node.game.last_move) for node in line)
    others = _right_moves(line[-1])[1:]
    return Puzzle("", start.variant, str(start.position), kind, 0, moves, others)


def _sealed(kind: str, chapter: Record) -> str:
    game = chapter.game
    text = " ".join([kind, game.variant, str(game.start), *map(str, game.moves)])
    return f"{kind} {crc32(text.encode()) % 16**4:04x}"


def _siblings(node: Node) -> list[Node]:
    return node.parent.children if node.parent else []


def _right_moves(answer: Node) -> tuple[str, ...]:
    """Where the answer wins at once, so does any other move that does."""
    before = answer.game.history[-2]
    moves = [node.game.moves[-1] for node in (answer, *filter(_is_praised, _siblings(answer)))]
    if _is_won(answer.game, before.turn):
        moves += (move for move in before.legal_moves if _is_won(before.play(move), before.turn))
    return tuple(dict.fromkeys(move.text for move in moves))


def _is_won(game: Game, side: str) -> bool:
    return bool(game.result and game.result.winner == side)


def _is_praised(node: Node) -> bool:
    return not {"!", "!!"}.isdisjoint(shown_glyph(node.glyph).split())


def _own_words(node: Node) -> Phrase | None:
    words = shown_comment(node.comment)
    return Phrase("{text}", text=words) if 0 < len(words) <= _LONGEST_WORDS else None
