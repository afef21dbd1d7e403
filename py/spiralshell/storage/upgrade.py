"""Notices what an earlier release has stored in this browser, and has it rewritten."""

from collections.abc import Callable

from spiralshell.storage.decoder import decode_or
from spiralshell.storage.device import DEVICE, RENAMED
from spiralshell.storage.entries import (
    DAMAGED,
    VERSION,
    Fields,
    StoredDataError,
    kind_of,
    read_entry,
)
from spiralshell.storage.players import Players, new_player_id
from spiralshell.storage.settings import SETTINGS
from spiralshell.storage.store import SET_ASIDE, Store

_GAMES = ("game", "deleted")
OLD_KINDS = (*_GAMES, "players", "progress", "last", "deck")
OLD_VERSION = 2
_SET_ASIDE = (SET_ASIDE, "settings-", "progress-", "last-")  # version 1 used the last three


def take_in(store: Store, players: Players, first_player: Callable[[], str]) -> bool:
    """Whether there was any. A tab of that release may still be open, and write more later."""
    renamed = renamings(store.get(DEVICE))
    keys = [key for key in store.keys_under() if kind_of(key) in OLD_KINDS]
    texts = {key: store.stored_text(key) or "" for key in keys + [SETTINGS] * (not renamed)}
    old = read_old({key: text for key, text in texts.items() if not store.is_superseded(key, text)})
    if not old:
        return False
    from spiralshell.storage.migration import Migration

    is_first_time = not renamed
    if is_first_time and (first := first_player()):
        renamed["1"] = first
    migration = Migration(old, players, renamed, lambda _: new_player_id())
    entries = migration.entries()
    news = {RENAMED + was: player_id for was, player_id in migration.renamed.items()}
    news |= migration.resuming() | ({"player": migration.current} if is_first_time else {})
    store.change(DEVICE, news)
    for key, successors in entries.items():
        if key != SETTINGS:  # it stays where the page reads it before Python has started
            with_device = successors if kind_of(key) in _GAMES else {DEVICE: {}} | successors
            store.supersede(key, texts[key] if key in old else "", with_device)
    return True


def left_aside(store: Store) -> dict[str, StoredDataError]:
    """The entries, other than today's games, that could not be read, and why."""
    errors = {}
    for key in store.keys_under():
        is_old = kind_of(key) in OLD_KINDS
        if is_old or key.startswith(_SET_ASIDE):
            text = store.stored_text(key) or ""
            if not store.is_superseded(key, text):
                errors[key] = why_unreadable(key, text)
    return errors


def why_unreadable(key: str, text: str) -> StoredDataError:
    is_old = kind_of(key.removeprefix(SET_ASIDE)).partition("-")[0] in OLD_KINDS
    try:
        read_entry(text, OLD_VERSION if is_old else VERSION)
    except StoredDataError as error:
        return error
    return StoredDataError(DAMAGED)


def renamings(device: Fields) -> dict[str, str]:
    named = {name: decode_or(str, value, "") for name, value in device.items()}
    return {
        n.removeprefix(RENAMED): new for n, new in named.items() if new and n.startswith(RENAMED)
    }


def read_old(texts: dict[str, str]) -> dict[str, Fields]:
    """Those that can be read, each with its version."""
    entries = {}
    for key, text in texts.items():
        try:
            version, fields = read_entry(text, OLD_VERSION)
        except StoredDataError:
            continue
        entries[key] = fields | {"version": version}
    return entries
