"""The device's settings, with their defaults. The level, help and welcome are each player's own."""

from collections.abc import Callable
from enum import StrEnum, auto

from spiralshell.difficulty import DEFAULT_LEVEL
from spiralshell.games.look import BoardStyle
from spiralshell.storage.decoder import Level, decode_if_sound, decode_or
from spiralshell.storage.entries import Fields
from spiralshell.storage.players import Players
from spiralshell.storage.store import Store

SETTINGS = "settings"


class Switch(StrEnum):
    SOUND = auto()
    SPEECH = auto()
    COORDINATES = auto()
    FACE_TO_FACE = auto()
    PREMOVES = auto()
    SHORTCUTS = auto()


class Theme(StrEnum):
    DEVICE = ""
    LIGHT = auto()
    DARK = auto()


class Help(StrEnum):
    """In which games dangers are shown."""

    LOW_LEVELS = ""
    ALWAYS = auto()
    NEVER = auto()


_OFF_AT_FIRST = (Switch.SPEECH, Switch.COORDINATES, Switch.FACE_TO_FACE, Switch.PREMOVES)


class Settings:
    def __init__(self, store: Store, players: Players, player_id: Callable[[], str]) -> None:
        self._store, self._players, self._player_id = store, players, player_id
        self.reload()

    def reload(self) -> None:
        self._values = self._store.get(SETTINGS)

    def _update(self, changes: Fields) -> None:
        self._store.change(SETTINGS, changes)
        self.reload()

    def is_on(self, switch: Switch) -> bool:
        return decode_or(bool, self._values.get(switch), switch not in _OFF_AT_FIRST)

    def turn(self, switch: Switch, *, on: bool) -> None:
        self._update({str(switch): on})

    @property
    def language(self) -> str:
        """Empty to follow the browser."""
        return decode_or(str, self._values.get("language"), "")

    @language.setter
    def language(self, code: str) -> None:
        self._update({"language": code})

    @property
    def theme(self) -> Theme:
        return decode_or(Theme, self._values.get("theme"), Theme.DEVICE)

    @theme.setter
    def theme(self, theme: Theme) -> None:
        self._update({"theme": str(theme)})

    @property
    def board(self) -> BoardStyle:
        return decode_or(BoardStyle, self._values.get("board"), BoardStyle.ILLUSTRATED)

    @board.setter
    def board(self, style: BoardStyle) -> None:
        self._update({"board": str(style)})

    @property
    def level(self) -> int:
        return self.chosen_level or DEFAULT_LEVEL

    @level.setter
    def level(self, level: int) -> None:
        self._players.change(self._player_id(), {"level": level})

    @property
    def chosen_level(self) -> int | None:
        return decode_if_sound(Level, self._players.preference(self._player_id(), "level"))

    def is_welcome_hidden(self, game_name: str, *, has_played: bool) -> bool:
        """Earlier releases had one switch for all games. It holds for those that were played."""
        is_hidden = self._players.preference(self._player_id(), f"welcome:{game_name}") is False
        return is_hidden or (has_played and self._values.get("welcome") is False)

    def hide_welcome(self, game_name: str) -> None:
        self._players.change(self._player_id(), {f"welcome:{game_name}": False})

    @property
    def help(self) -> Help:
        had_threats = self._values.get("threats") is True  # a switch of earlier releases
        default = Help.ALWAYS if had_threats else Help.LOW_LEVELS
        return decode_or(Help, self._players.preference(self._player_id(), "help"), default)

    @help.setter
    def help(self, choice: Help) -> None:
        self._players.change(self._player_id(), {"help": str(choice)})

    @property
    def clock(self) -> str:
        """The last one chosen: minutes and seconds of increment, as `3+2`. Empty for none."""
        return decode_or(str, self._values.get("clock"), "")

    @clock.setter
    def clock(self, control: str) -> None:
        self._update({"clock": control})
