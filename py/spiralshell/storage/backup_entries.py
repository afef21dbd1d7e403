"""The texts in a backup of any version, as entries that can be merged."""

from spiralshell.storage.device import DEVICE, REVIEWS
from spiralshell.storage.entries import Fields, StoredDataError, checksum, kind_of
from spiralshell.storage.game_entry import GAME, read_games
from spiralshell.storage.merge import read_fields
from spiralshell.storage.migration import Migration
from spiralshell.storage.players import PLAYER, Players
from spiralshell.storage.saved_game import SavedGame
from spiralshell.storage.settings import SETTINGS
from spiralshell.storage.store import SET_ASIDE
from spiralshell.storage.upgrade import OLD_KINDS, read_old, renamings


def entries_in(
    texts: dict[str, str], players: Players
) -> tuple[list[tuple[str, Fields]], dict[str, str]]:
    """The entries, and the texts that cannot be read."""
    entries: list[tuple[str, Fields]] = []
    unread = {key: text for key, text in texts.items() if key not in (DEVICE, REVIEWS)}
    old = read_old({k: t for k, t in texts.items() if kind_of(k) in (*OLD_KINDS, SETTINGS)})
    if old.keys() - {SETTINGS} or (old and not any(key.startswith(PLAYER) for key in texts)):
        # A tab of an old release also backs up what this one has stored.
        renamed = renamings(_sound_fields(texts.get(DEVICE, "")) or {})
        whole = checksum(str(sorted(texts.items())))
        migration = Migration(old, players, renamed, lambda was: whole + checksum(was)[:2])
        for key, successors in migration.entries().items():
            entries += successors.items()
            if key in old:
                del unread[key]
    for key, text in list(unread.items()):
        is_current = kind_of(key) not in OLD_KINDS and not key.startswith(SET_ASIDE)
        fields = _sound_fields(text) if is_current else None
        is_game = key.startswith(GAME)
        if fields is not None and not (is_game and sound_games(key, fields, players) is None):
            entries.append((key, fields))
            del unread[key]
    return entries, unread


def sound_games(key: str, fields: Fields, players: Players) -> list[SavedGame] | None:
    try:
        return read_games(key[len(GAME) :], fields, players, "")
    except StoredDataError:
        return None


def _sound_fields(text: str) -> Fields | None:
    try:
        return read_fields(text)
    except StoredDataError:
        return None
