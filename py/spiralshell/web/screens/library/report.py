"""What a restore or an import has changed, in words."""

from spiralshell.phrases import Phrase
from spiralshell.storage.entries import DAMAGED, NEWER
from spiralshell.storage.players import Player
from spiralshell.storage.restore import Fate, Restore
from spiralshell.storage.storage import Storage
from spiralshell.web.widgets.faces import player_name

_FATES = {
    Fate.ADDED: Phrase("Games added: {count}."),
    Fate.UPDATED: Phrase("Games brought up to date: {count}."),
    Fate.DELETED: Phrase("Games deleted, as on the other device: {count}."),
    Fate.SKIPPED: Phrase("Games skipped, since you have them already: {count}."),
    Fate.LEFT_DELETED: Phrase("Games that stay deleted: {count}."),
}


def report(restore: Restore, storage: Storage) -> list[Phrase]:
    """Not yet translated, since a restore may change the language."""
    games, players = restore.games, storage.players
    told = [Phrase(_FATES[fate].template, count=games[fate]) for fate in Fate if games[fate]]
    if restore.studies:
        told.append(Phrase("Studies added or brought up to date: {count}.", count=restore.studies))
    if restore.has_progress:
        told.append(Phrase("Progress and settings are brought up to date."))
    before = [player for player in restore.players_before if not player.is_deleted]
    stayed = {players.main_id(player.id): player for player in before}
    present = {player.id: player for player in players.present()}
    added = [p for p in present.values() if p.id not in stayed]
    if added := [p for p in added if p.name or p != storage.player]:
        told.append(Phrase("Players added: {names}.", names=_names(added)))
    left = [old for main_id, old in stayed.items() if main_id not in present]
    if removed := [player for player in left if players.is_known(player.id)]:
        told.append(
            Phrase("Players deleted, as on the other device: {names}.", names=_names(removed))
        )
    told += [
        Phrase("{old} is now called {new}.", old=old.name, new=present[main_id].name)
        for main_id, old in stayed.items()
        if main_id in present and old.name not in ("", present[main_id].name)
    ]
    if count := restore.left_erased:
        told.append(
            Phrase("Players left out, since they were deleted for good: {count}.", count=count)
        )
    if storage.player.name and storage.player.id != players.main_id(restore.player_before):
        told.append(Phrase("{name} is playing now.", name=storage.player.name))
    if damaged := restore.set_aside[DAMAGED]:
        told.append(Phrase("Damaged, and kept aside: {count}.", count=damaged))
    if restore.set_aside[NEWER]:
        told.append(Phrase("Part of it needs a newer version of Spiral & Shell. It is kept aside."))
    if restore.is_full:
        told.append(Phrase("It stopped there, since storage is full or blocked."))
    return told


def _names(players: list[Player]) -> str:
    return ", ".join(map(player_name, players))
