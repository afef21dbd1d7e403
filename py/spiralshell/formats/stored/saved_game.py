"""One entry of the library."""

from typing import Any, NamedTuple

from spiralshell.difficulty import DEFAULT_LEVEL, LEVELS
from spiralshell.errors import SpiralShellError
from spiralshell.formats.limits import MAX_MOVES
from spiralshell.formats.stored.entries import DAMAGED, StoredDataError, read_entry, write_entry
from spiralshell.games import Game, Result, reasons, rules_for

_ENDINGS = {r.code: r for r in (reasons.RESIGNATION, reasons.AGREEMENT, reasons.OUT_OF_TIME)}
_LARGEST_NUMBER = 10**14  # a date in milliseconds, in the year 5138


class SavedGame(NamedTuple):
    """Plain values, so that thousands can be listed without replaying one. Pairs go by side."""

    id: str
    variant: str
    start: str = ""  # empty for the usual one
    moves: str = ""  # joined by spaces
    result: str = ""  # the winner's letter, "draw", or empty
    reason: str = ""  # the result's code
    computer: str = ""
    level: int = DEFAULT_LEVEL
    created: int = 0  # milliseconds since 1970
    updated: int = 0
    title: str = ""
    names: tuple[str, ...] = ("", "")
    series: tuple[int, ...] = (0, 0)  # half-points won before this game
    clock: tuple[int, ...] = ()  # milliseconds: allowance, increment, then what each side has left
    record: str = ""  # the game as a record, where that holds more than these fields do
    is_analysis: bool = False

    @property
    def play(self) -> tuple[str, str, str, str]:
        """What happened on the board, as opposed to how it is labelled."""
        return self.variant, self.start, self.moves, self.result

    @property
    def ply(self) -> int:
        return self.moves.count(" ") + 1 if self.moves else 0

    @property
    def ending(self) -> Result | None:
        """A result that the moves cannot show."""
        if not self.result or self.reason not in _ENDINGS:
            return None
        return Result(None if self.result == "draw" else self.result, _ENDINGS[self.reason])

    def continues(self, earlier: "SavedGame") -> bool:
        """Whether this game has all the moves of `earlier`, and maybe more."""
        is_same_start = (self.variant, self.start) == (earlier.variant, earlier.start)
        return is_same_start and f"{self.moves} ".startswith(f"{earlier.moves} ".lstrip())

    def with_play(self, game: Game, ending: Result | None = None) -> "SavedGame":
        result = game.result or ending
        return self._replace(
            variant=game.variant,
            start="" if game.start == game.rules.start else str(game.start),
            moves=" ".join(move.text for move in game.moves),
            result=str(result or ""),
            reason=result.reason.code if result else "",
        )

    def replay(self) -> Game:
        """Raises StoredDataError."""
        try:
            return Game(self.variant, self.start or None).play_all(self.moves.split())
        except SpiralShellError as cause:
            raise StoredDataError(DAMAGED) from cause


_DEFAULTS: dict[str, Any] = {"variant": "", **SavedGame._field_defaults}


def write_saved_game(saved: SavedGame) -> str:
    """The id is in the key. Fields that have their default value are left out."""
    fields = saved._asdict()
    return write_entry(
        {name: fields[name] for name in _DEFAULTS if fields[name] != _DEFAULTS[name]}
    )


def read_saved_game(game_id: str, text: str) -> SavedGame:
    """Checks all but the moves, which `replay` does. Raises StoredDataError."""
    fields: dict[str, Any] = {"variant": ""}
    for name, value in read_entry(text).items():
        if name in _DEFAULTS:
            fields[name] = tuple(value) if type(value) is list else value
            if type(fields[name]) is not type(_DEFAULTS[name]):
                raise StoredDataError(DAMAGED)
    saved = SavedGame(game_id, **fields)
    if not _is_sound(saved):
        raise StoredDataError(DAMAGED)
    return saved


def _is_sound(saved: SavedGame) -> bool:
    try:
        first, second = rules_for(saved.variant).sides
    except SpiralShellError:
        return False
    numbers = (saved.created, saved.updated, *saved.series, *saved.clock)
    return (
        saved.result in ("", "draw", first, second)
        and (
            saved.reason not in _ENDINGS
            or (saved.result == "draw") == (saved.reason == "agreement")
        )
        and saved.computer in ("", first, second, first + second)
        and saved.level in LEVELS
        and saved.ply <= MAX_MOVES
        and tuple(map(type, saved.names)) == (str, str)
        and len(saved.series) == 2
        and len(saved.clock) in (0, 4)
        and set(map(type, numbers)) == {int}
        and min(numbers) >= 0
        and max(numbers) < _LARGEST_NUMBER
    )
