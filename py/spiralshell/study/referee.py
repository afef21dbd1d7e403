"""The answer to "May I do that?": yes or no, why, on whose word, and what would change it."""

from contextlib import suppress
from typing import NamedTuple

from spiralshell.errors import IllegalMove, InvalidPosition
from spiralshell.games import Game, Move, reasons, rules_for
from spiralshell.games.rules import Option, Spent
from spiralshell.phrases import Phrase
from spiralshell.study.knowledge import knowledge_of
from spiralshell.study.rulebook import Section, rulebook_for


class Grounds(NamedTuple):
    """What a game's own `referee` module says of a move."""

    section: str  # its id in the rulebook
    why: Phrase | None = None  # of an allowed move; by default, the section's text
    cells: tuple[str, ...] = ()  # those that decide it
    option: str = ""  # one that the answer may rest on, though the position cannot show it


class Ruling(NamedTuple):
    game: Game  # before the move
    move: Move
    is_allowed: bool
    why: Phrase
    cells: tuple[str, ...]
    section: Section | None
    option: Option | None  # another of its choices would give another answer

    @property
    def is_by_option(self) -> bool:
        """The sheet has no say in it, since that option is not as usual."""
        option = self.option
        return bool(option and self.game.rules.settings[option.name] != next(iter(option.choices)))


def rule_on(game: Game, move: Move) -> Ruling:
    """A move that has yet to name the piece it removes is judged as far as it goes."""
    legal = completions(game, move)
    refusal = None
    if not legal:
        is_over = bool(game.result)
        refusal = (
            IllegalMove(reasons.GAME_OVER) if is_over else game.rules.refusal(game.position, move)
        )
    referee = knowledge_of(game.variant, "referee")
    grounds = Grounds("", Phrase("The rules allow it."))
    if referee and refusal:
        grounds = referee.against(game, move, refusal)
    elif referee:
        grounds = referee.for_move(game, legal[0])
    sections = rulebook_for(game.variant).sections
    section = next((each for each in sections if each.id == grounds.section), None)
    why = refusal.phrase if refusal else grounds.why or (section and section.text)
    assert why
    named = (each for each in game.rules.options if each.name == grounds.option)
    option = _deciding(game, move) or next(named, None)
    return Ruling(game, move, bool(legal), why, grounds.cells, section, option)


def completions(game: Game, move: Move) -> list[Move]:
    """The legal moves that this one is, or begins."""
    return [
        each
        for each in game.legal_moves
        if (each.origin, each.target) == (move.origin, move.target)
        and move.taken in (None, each.taken)
    ]


def under(variant: str, game: Game) -> Game:
    """The same position by other rules. Raises InvalidPosition."""
    position = (
        game.position if rules_for(variant).lines else game.rules.with_spent(game.position, [])
    )
    return Game(variant, str(position))


def would_spend(ruling: Ruling) -> Spent | None:
    """The mill that an allowed move closes afresh, with its pieces where they stood before it."""
    game, move = ruling.game, ruling.move
    if not (ruling.is_allowed and move.origin):
        return None
    rules = game.rules
    for line, pieces in rules.spent(rules.after(game.position, move)):
        if move.target in pieces:
            before = sorted(move.origin if cell == move.target else cell for cell in pieces)
            if (mill := Spent(line, tuple(before))) not in rules.spent(game.position):
                return mill
    return None


def _deciding(game: Game, move: Move) -> Option | None:
    step = move._replace(taken=None) if completions(game, move) else move
    outcome = completions(game, step)
    for option in game.rules.options:
        for choice in option.choices:
            with suppress(InvalidPosition):
                other = under(game.rules.variant_with({option.name: choice}), game)
                if not game.result and completions(other, step) != outcome:
                    return option
    return None
