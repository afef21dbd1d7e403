"""What belongs to this browser alone, and is in no backup: who plays, and what they resume."""

from spiralshell.games import known_game
from spiralshell.storage.decoder import Milliseconds, decode_if_sound, decode_or
from spiralshell.storage.store import Store

DEVICE = "device"
REVIEWS = "reviews"  # a cache, and so this browser's too
RENAMED = "was:"  # followed by an id of version 2 that meant something on this device alone


class Device:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.has_asked_to_keep = False  # since the page opened

    @property
    def player_id(self) -> str:
        """Whoever was chosen last. Each tab keeps the player that it opened with."""
        return self._text("player")

    @player_id.setter
    def player_id(self, player_id: str) -> None:
        self._store.change(DEVICE, {"player": player_id})

    @property
    def is_kept(self) -> bool | None:
        """The browser's answer, once it has been asked never to delete what is stored."""
        return decode_if_sound(bool, self._store.get(DEVICE).get("kept"))

    @is_kept.setter
    def is_kept(self, answer: bool) -> None:
        self._store.change(DEVICE, {"kept": answer})

    @property
    def copied(self) -> int:
        """When the last backup was made, or 0."""
        return decode_or(Milliseconds, self._store.get(DEVICE).get("copied"), 0)

    @copied.setter
    def copied(self, moment: int) -> None:
        self._store.change(DEVICE, {"copied": moment})

    @property
    def paused(self) -> str:
        """The id of a game between two computers that waits to be resumed."""
        return self._text("paused")

    @paused.setter
    def paused(self, saved_id: str) -> None:
        self._store.change(DEVICE, {"paused": saved_id})

    def game_name(self, player_id: str) -> str:
        return known_game(self._text(f"game:{player_id}"))

    def saved_id(self, player_id: str, game_name: str) -> str:
        return self._text(f"resume:{player_id}:{game_name}")

    def remember(self, player_id: str, game_name: str, saved_id: str) -> None:
        changes = {f"game:{player_id}": game_name, f"resume:{player_id}:{game_name}": saved_id}
        self._store.change(DEVICE, changes)

    def run(self, player_id: str, game_name: str) -> tuple[str, str]:
        """The id of the run to resume, and the puzzle that it has reached."""
        stored = self._store.get(DEVICE).get(f"run:{player_id}:{game_name}")
        return decode_or(tuple[str, str], stored, ("", ""))

    def remember_run(self, player_id: str, game_name: str, run_id: str, puzzle_id: str) -> None:
        self._store.change(DEVICE, {f"run:{player_id}:{game_name}": [run_id, puzzle_id]})

    def _text(self, name: str) -> str:
        return decode_or(str, self._store.get(DEVICE).get(name), "")
