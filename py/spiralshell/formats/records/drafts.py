"""Finds where each game starts and ends, and holds it to the limits before any move is played."""

from collections.abc import Iterator

from spiralshell.errors import SpiralShellError, excerpt
from spiralshell.formats.limits import MAX_MOVES, MAX_VARIATION_DEPTH, TOO_MANY_MOVES
from spiralshell.formats.records import words
from spiralshell.formats.records.numbering import number_in
from spiralshell.formats.records.prose import is_title, skip_prose
from spiralshell.formats.records.tokens import Kind, Scanner, Token
from spiralshell.formats.records.words import RecordError

MAX_ITEMS = 50_000  # in one game; bounds the memory that its variations and notes can take
CHARACTERS_BETWEEN_PAUSES = 4_000

_AFTER_BLANK_LINE = 2


class Draft:
    """One game's tokens, not yet checked against any rules."""

    def __init__(self) -> None:
        self.tags: dict[str, Token] = {}
        self.body: list[Token] = []
        self.result: Token | None = None
        self.line = 0  # of the first token that is not a comment; 0 until there is one
        self.moves = 0  # in the main line
        self.open_variations: list[Token] = []

    def add(self, token: Token) -> None:
        kind = token.kind
        if kind is not Kind.COMMENT:
            self.line = self.line or token.line
        if kind is Kind.TAG:
            if self.tags.setdefault(token.name, token).text != token.text:
                raise RecordError(words.TAG_TWICE, line=token.line, name=excerpt(token.name))
        elif kind is Kind.RESULT:
            if not self.open_variations:  # one that ends a variation says nothing of the game
                self.result = token
        else:
            self.body.append(token)
            self._follow_variations(token)
        if len(self.tags) + len(self.body) > MAX_ITEMS:
            raise RecordError(words.TOO_MANY_ITEMS, line=token.line, limit=MAX_ITEMS)

    def _follow_variations(self, token: Token) -> None:
        if token.kind is Kind.MOVE and not self.open_variations:
            self.moves += 1
            if self.moves > MAX_MOVES:
                cause = SpiralShellError(TOO_MANY_MOVES, limit=MAX_MOVES)
                raise RecordError(words.BAD_LINE, line=token.line, cause=cause)
        elif token.kind is Kind.OPEN:
            self.open_variations.append(token)
            if len(self.open_variations) > MAX_VARIATION_DEPTH:
                raise RecordError(words.TOO_DEEP, line=token.line, limit=MAX_VARIATION_DEPTH)
        elif token.kind is Kind.CLOSE:
            if not self.open_variations:
                raise RecordError(words.STRAY_CLOSE, line=token.line)
            self.open_variations.pop()

    def ends_before(self, token: Token) -> bool:
        """Whether the token belongs to the next game."""
        apart = token.lines_down >= _AFTER_BLANK_LINE
        if self.result:
            return apart or token.kind is not Kind.COMMENT
        if token.kind is Kind.TAG:
            return bool(self.moves) or (apart and token.name == next(iter(self.tags), None))
        restarts = apart and token.kind is Kind.NUMBER and number_in(token.text) == 1
        return restarts and self.moves > 1 and not self.open_variations

    def finished(self) -> "Draft":
        if self.open_variations:
            raise RecordError(words.OPEN_VARIATION, line=self.open_variations[-1].line)
        return self


def read_drafts(text: str) -> Iterator[Draft | int]:
    """Each game in turn and, now and then, the offset reached."""
    scanner = Scanner(text)
    draft = Draft()
    held = None  # the game before, which gets any comments that no game follows
    next_pause = CHARACTERS_BETWEEN_PAUSES
    between_games = True
    while token := _next_token(scanner, between_games):
        if scanner.offset >= next_pause:
            next_pause = scanner.offset + CHARACTERS_BETWEEN_PAUSES
            yield scanner.offset
        if token.kind is Kind.FILLER:
            between_games = between_games and text.startswith("\n", scanner.offset)
            continue
        if draft.result and token.kind is Kind.MOVE and token.line == draft.result.line:
            raise RecordError(words.MOVE_AFTER_RESULT, line=token.line, move=excerpt(token.text))
        titled = _is_title_of_next_game(token, draft, text)
        if titled or draft.ends_before(token):
            held, draft = draft.finished(), Draft()
        if titled:
            scanner.move_to(max(scanner.offset, skip_prose(text, token.offset)))
            between_games = True
            continue
        if held and token.kind is not Kind.COMMENT:
            yield held
            held = None
        draft.add(token)
        between_games = bool(draft.result or not draft.line)
        if token.kind is Kind.WORD:
            # No replay gets past this token, and the replay can best say what is wrong with it.
            yield draft
            return
    if held:
        held.body += draft.body
        yield held
    elif draft.line:
        yield draft.finished()


def _next_token(scanner: Scanner, between_games: bool) -> Token | None:
    if not between_games:
        return scanner.next_token()
    line_before = scanner.line
    scanner.move_to(skip_prose(scanner.text, scanner.offset))
    token = scanner.next_token()
    return token and token._replace(lines_down=token.line - line_before)


def _is_title_of_next_game(token: Token, draft: Draft, text: str) -> bool:
    """After a game that has no result to end it, a title needs a blank line above it."""
    return (
        token.lines_down >= _AFTER_BLANK_LINE
        and (token.kind is Kind.WORD or token.text.startswith("#"))
        and token.kind is not Kind.COMMENT
        and draft.moves > 0
        and is_title(text, token.offset)
    )
