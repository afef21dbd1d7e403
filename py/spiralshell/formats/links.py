"""A game as the fragment of a link: `#game=retsami&moves=8-17.7-9`."""

import re
from typing import NamedTuple

from spiralshell.difficulty import DEFAULT_LEVEL, LEVELS
from spiralshell.errors import SpiralShellError, UnknownVariant, excerpt
from spiralshell.formats import packing
from spiralshell.formats.fields import CUT_SHORT, END, Fields, LinkError, read_fields, write_fields
from spiralshell.formats.limits import MAX_MOVES, TOO_MANY_MOVES
from spiralshell.formats.names import NO_NAMES, Names, write_names
from spiralshell.games import Game, Result, all_games, reasons
from spiralshell.phrases import Reason

NO_GAME = Reason("link-no-game", "This link does not say which game it is for.")
BAD_VARIANT = Reason("link-bad-variant", "This link’s game cannot be opened. {cause}")
BAD_START = Reason("link-bad-start", "This link’s starting position is damaged. {cause}")
BAD_MOVE = Reason(
    "link-bad-move", "This link is damaged at move {number}, “{move}”, so it stops there. {cause}"
)
CHANGED = Reason("link-changed", "This link was damaged on its way. Ask for it again.")
BAD_FIELD = Reason("link-bad-field", "In this link, {name} cannot be “{value}”. Use: {known}.")

BAD_RESULT = Reason(
    "link-bad-result", "This link’s result does not fit its moves, so it is left out."
)
LEFT_OUT = Reason("link-part-left-out", "This part of the link is left out: “{part}”.")

# Unknown fields are ignored, but these would have changed the game.
_MISTAKEN_FIELDS = ("move", "fen", "position", "start", "variant")
_GAME_FIELDS = ("game", "from", "moves", "computer", "level", "result", "by", "match", "you")
_LONGEST_TYPED = 160  # characters of moves; more than that are packed
_MATCH = re.compile(r"[a-z0-9]{1,64}")
_SCORE = re.compile(r"([0-9]{1,5})-([0-9]{1,5})")
_MOVE_SEPARATOR = re.compile(r"[.,+\s]+")


class Match(NamedTuple):
    """What names a game played by link, and travels with its moves."""

    id: str
    you: str  # the side that the receiver plays
    offer: str | None = None  # the side that offers a draw
    series: tuple[int, int] = (0, 0)  # half-points won before this game, by side


class Link(NamedTuple):
    game: Game
    computer: str = ""  # the letters of the sides that it plays
    level: int = DEFAULT_LEVEL
    ending: Result | None = None  # a result that the moves cannot show, or a reader may not see
    problem: LinkError | None = None  # if set, this may not be all that was sent
    names: Names = NO_NAMES
    match: Match | None = None


def write_link(link: Link) -> str:
    return write_fields(link_fields(link))


def link_fields(link: Link) -> dict[str, str]:
    """The moves come late, so that a link cut short still says whose game it is."""
    game, match = link.game, link.match
    fields = {"game": game.variant}
    if game.start != game.rules.start:
        fields["from"] = str(game.start).replace(" ", "_").removesuffix("_-")
    if any(link.names):
        fields["names"] = write_names(link.names)
    if match:
        fields |= {"match": match.id, "you": match.you}
        fields |= {"score": "{}-{}".format(*match.series)} if any(match.series) else {}
    if game.ply:
        typed = ".".join(move.text for move in game.moves)
        fields["moves"] = typed if len(typed) <= _LONGEST_TYPED else packing.pack(game)
    if match and match.offer:
        fields["offer"] = match.offer
    if link.computer:
        fields |= {"computer": link.computer, "level": str(link.level)}
    if link.ending:
        fields["result"] = str(link.ending)
        if link.ending.reason == reasons.OUT_OF_TIME:
            fields["by"] = reasons.OUT_OF_TIME.code
    return fields


def read_link(fragment: str) -> Link:
    """As much of the link as is legal. Raises LinkError if that is nothing at all."""
    read = read_fields(fragment)
    fields = read.values
    if read.is_cut and "game" not in fields:
        raise LinkError(CUT_SHORT)
    game, problem = _read_start(fields)
    has_start = not problem  # without it, this is not the game that its match names
    if has_start:
        game, problem = _read_moves(game, fields.get("moves", ""))
    ending = None if problem else _read_ending(game, fields)
    problem = LinkError(CUT_SHORT) if read.is_cut else problem or _unused_part(read, game, ending)

    first, second = game.rules.sides
    computer, level = fields.get("computer", ""), fields.get("level", str(DEFAULT_LEVEL))
    if not set(computer) <= {first, second}:
        problem = problem or bad_field("computer", computer, [first, second, first + second])
        computer = ""
    levels = [str(number) for number in LEVELS]
    if level not in levels:
        problem = problem or bad_field("level", level, levels)
        level = str(DEFAULT_LEVEL)
    computer = "".join(side for side in game.rules.sides if side in computer)
    link = Link(game, computer, int(level), ending, problem, read.names)
    has_seats = "match" in fields and ("you" in fields or not read.is_cut)
    return _with_match(link, fields) if has_seats and has_start else link


def _with_match(link: Link, fields: dict[str, str]) -> Link:
    sides, you = link.game.rules.sides, fields.get("you", link.game.turn)
    if not _MATCH.fullmatch(fields["match"]):
        problem = LinkError(LEFT_OUT, part=excerpt(f"match={fields['match']}"))
        return link._replace(problem=link.problem or problem)
    if you not in sides:
        return link._replace(problem=link.problem or bad_field("you", you, list(sides)))
    offer = next((side for side in sides if side == fields.get("offer")), None)
    score = _SCORE.fullmatch(fields.get("score", ""))
    series = (int(score[1]), int(score[2])) if score else (0, 0)
    for name, understood in (("offer", offer), ("score", score)):
        if name in fields and not understood:
            problem = LinkError(LEFT_OUT, part=excerpt(f"{name}={fields[name]}"))
            link = link._replace(problem=link.problem or problem)
    is_open = not (link.problem or link.ending or link.game.result)
    match = Match(fields["match"], you, offer if is_open else None, series)
    return link._replace(computer="", match=match)


def _read_start(fields: dict[str, str]) -> tuple[Game, LinkError | None]:
    if not fields.get("game"):
        raise LinkError(NO_GAME)
    try:
        game = Game(fields["game"])
    except UnknownVariant as cause:
        name = fields["game"].partition(",")[0]
        if name not in all_games():
            raise LinkError(BAD_VARIANT, cause=cause) from cause
        return Game(name), LinkError(BAD_VARIANT, cause=cause)
    if not fields.get("from"):
        return game, None
    try:
        return Game(game.variant, re.sub("[_+]", " ", fields["from"])), None
    except SpiralShellError as cause:
        return game, LinkError(BAD_START, cause=cause)


def _read_moves(game: Game, field: str) -> tuple[Game, LinkError | None]:
    moves = [move for move in _MOVE_SEPARATOR.split(field.replace("×", "x")) if move]
    packed = moves.pop(0) if field.startswith(packing.MARK) else ""
    if len(moves) + packing.count(packed) > MAX_MOVES:
        raise LinkError(TOO_MANY_MOVES, limit=MAX_MOVES)
    if packed:
        game, is_whole = packing.unpack(game, packed)
        if not is_whole:
            return game, LinkError(CHANGED)
    for number, move in enumerate(moves, game.ply + 1):
        try:
            game = game.play(move)
        except SpiralShellError as cause:
            return game, LinkError(BAD_MOVE, number=number, move=excerpt(move), cause=cause)
    return game, None


def _read_ending(game: Game, fields: dict[str, str]) -> Result | None:
    if game.result:
        return None
    result, is_on_time = fields.get("result", ""), fields.get("by") == reasons.OUT_OF_TIME.code
    if result in game.rules.sides:
        return Result(result, reasons.OUT_OF_TIME if is_on_time else reasons.RESIGNATION)
    return Result(None, reasons.AGREEMENT) if result == "draw" else None


def _unused_part(read: Fields, game: Game, ending: Result | None) -> LinkError | None:
    fields, result = read.values, game.result or ending
    if fields.get("result", "") not in ("", str(result)):
        return LinkError(BAD_RESULT)
    if fields.get("by", "") not in ("", result and result.reason.code):
        return LinkError(LEFT_OUT, part=excerpt(f"by={fields['by']}"))
    for name, value in read.pairs:
        if name.startswith(f"{END}."):  # a move, typed at the very end of the address
            return LinkError(LEFT_OUT, part=excerpt(name.removeprefix(END)))
        is_overruled = name in _GAME_FIELDS and value not in ("", fields.get(name))
        is_cut_off = not value and any(f.startswith(name) and f != name for f in _GAME_FIELDS)
        if is_overruled or name in _MISTAKEN_FIELDS or (is_cut_off and len(name) > 1):
            return LinkError(LEFT_OUT, part=excerpt(f"{name}={value}".rstrip("=")))
    return None


def bad_field(name: str, value: str, known: list[str]) -> LinkError:
    return LinkError(BAD_FIELD, name=name, value=excerpt(value), known=", ".join(known))
