"""Entries of versions 1 and 2, as those of today. Two copies of the same data give the same."""

import re
from collections.abc import Callable
from dataclasses import replace

from spiralshell.games import rules_for
from spiralshell.session.seats import Person, Seat
from spiralshell.storage import old_progress
from spiralshell.storage.deck import DECK
from spiralshell.storage.decoder import Count, Level, decode_or
from spiralshell.storage.entries import Fields, StoredDataError, checksum, kind_of
from spiralshell.storage.facts import STARTING
from spiralshell.storage.game_entry import (
    ALIAS,
    GAME,
    KEPT,
    SIDE,
    WITH,
    match_id,
    read_games,
    write_labels,
    write_line,
)
from spiralshell.storage.merge import LINES, REVISIONS
from spiralshell.storage.old_games import FIRST_PLAYER, OldGame, read_old_game
from spiralshell.storage.players import PLAYER, Players
from spiralshell.storage.saved_game import SavedGame
from spiralshell.storage.settings import SETTINGS

_OWN_SETTINGS = {"level": Level, "help": str}
_PERSONAL = ("progress", "last", "deck")  # the key goes on with the player's id, but for the first


class Migration:
    def __init__(
        self,
        old: dict[str, Fields],
        players: Players,
        renamed: dict[str, str],
        unproven: Callable[[str], str],
    ) -> None:
        """`renamed` has the ids that are settled. `unproven` names someone with no played game."""
        self._old, self._players, self._unproven = old, players, unproven
        self._people, self.renamed = old.get("players", {}), dict(renamed)
        self._games: dict[str, OldGame] = {}
        self._new_ids: dict[str, str] = {}
        for key, fields in old.items():
            if kind_of(key) in ("game", "deleted"):
                try:
                    self._games[key] = read_old_game(fields)
                except StoredDataError:
                    continue  # it stays as it is

    def entries(self) -> dict[str, dict[str, Fields]]:
        """By the key of each old entry that could be read, the entries that replace it."""
        entries = {"players": self._player_entries()}
        for key, game in self._games.items():
            entries |= self._game_entry(key, game)
        for key, fields in self._old.items():
            kind, player_id = kind_of(key), self._whose(key)
            if kind == "progress":
                entries[key] = old_progress.progress_entries(player_id, fields)
            elif kind == "last":
                entries[key] = old_progress.run_entries(player_id, fields)
            elif kind == "deck":
                entries[key] = {DECK + player_id: old_progress.deck_fields(fields)}
            elif key == SETTINGS:
                shared = fields.keys() - {"version"}
                entries[key] = {
                    key: {n: fields[n] for n in shared if kind_of(n) not in _OWN_SETTINGS}
                }
        return entries

    @property
    def current(self) -> str:
        return self._id(decode_or(str, self._people.get("current"), FIRST_PLAYER))

    def resuming(self) -> Fields:
        """Fields for the device's own entry, once `entries` has named the games."""
        fields: Fields = {}
        for key, last in self._old.items():
            if kind_of(key) == "last":
                player_id = self._whose(key)
                fields[f"game:{player_id}"] = decode_or(str, last.get("game"), "")
                for name, value in last.items():
                    if name.startswith("id:") and (old_id := decode_or(str, value, "")):
                        fields[f"resume:{player_id}:{name[3:]}"] = self._new_ids.get(old_id, old_id)
                for name, (puzzle_id, _) in old_progress.unfinished_runs(last).items():
                    fields[f"run:{player_id}:{name}"] = [STARTING + puzzle_id, puzzle_id]
        return fields

    # Who is who.

    def _whose(self, key: str) -> str:
        return self._id(key.partition(":")[2] or FIRST_PLAYER) if kind_of(key) in _PERSONAL else ""

    def _name(self, old_id: str) -> str:
        return decode_or(str, self._people.get(f"name:{old_id}"), "")

    def _id(self, old_id: str) -> str:
        """Most ids were random. But every device had a first player, and a restore gave another
        device's first an id made from their name. Their oldest game says who they are."""
        name = self._name(old_id).casefold()
        if old_id not in self.renamed and old_id in (FIRST_PLAYER, checksum(name), checksum("")):
            played = (
                f"{game.created:014}{key.rpartition(':')[2]}"
                for key, game in self._games.items()
                if game.owner == old_id and not game.record  # a record's id came from its text
            )
            oldest = min(played, default="")
            proof = oldest and checksum(oldest + name) + checksum(name + oldest[::-1])[:2]
            self.renamed[old_id] = proof or self._unproven(old_id)
        return self.renamed.get(old_id, old_id)

    def _player_entries(self) -> dict[str, Fields]:
        """Whoever has anything stored is one, even if the list of players was lost."""
        named = [name[len("name:") :] for name in self._people if name.startswith("name:")]
        owners = [key.partition(":")[2] for key in self._old if kind_of(key) in _PERSONAL]
        holders = sorted({each for game in self._games.values() for each in game.holders})
        old_ids = dict.fromkeys(filter(None, [FIRST_PLAYER, *named, *owners, *holders]))
        entries, settings = {}, self._old.get(SETTINGS, {})
        for place, old_id in enumerate(old_ids, 1):
            suffix = "" if old_id == FIRST_PLAYER else f":{old_id}"
            fields = {
                "name": self._name(old_id),
                "avatar": decode_or(Count, self._people.get(f"avatar:{old_id}"), 0),
                "deleted": decode_or(bool, self._people.get(f"hidden:{old_id}"), False),
                "created": place,
            } | {
                n: decode_or(kind, settings.get(n + suffix), "")
                for n, kind in _OWN_SETTINGS.items()
            }
            entries[PLAYER + self._id(old_id)] = {name: v for name, v in fields.items() if v}
        return entries

    # Games.

    def _game_entry(self, key: str, old: OldGame) -> dict[str, dict[str, Fields]]:
        old_id, saved = key.rpartition(":")[2], self._with_new_players(old)
        entry_id = self._new_ids[old_id] = match_id(saved) if saved.match else old_id
        fields = {name: v for name, v in write_labels(saved, self._players).items() if v}
        if saved.match:
            side = saved.own_side
            owner, name = old.seats[side].player or old.owner, saved.seats[side].name
            fields[SIDE + self._id(owner)] = [side, old.updated != old.created]
            fields |= {ALIAS + self._id(owner): name} if self._name(owner) not in ("", name) else {}
        holders = [WITH + self._id(each) for each in old.holders]
        fields |= dict.fromkeys(holders, KEPT)
        if kind_of(key) == "deleted" and f"game:{old_id}" not in self._games:
            moment = key.split(":")[1]
            deleted = int(moment) if moment.isdecimal() and len(moment) < 15 else 0
            fields |= dict.fromkeys(holders, deleted or 1) | {REVISIONS: dict.fromkeys(holders, 1)}
        fields[LINES] = [write_line(saved, SavedGame(), {})]
        try:
            read_games(entry_id, fields, self._players, "")
        except StoredDataError:
            return {}
        return {key: {GAME + entry_id: fields}}

    def _with_new_players(self, old: OldGame) -> SavedGame:
        """Their names were copied into seats and records. Now they are looked up."""
        saved = old.as_saved()
        people = [seat for seat in saved.seats if isinstance(seat, Person)]
        record, seats = saved.record, list[Seat]()
        tags = rules_for(saved.variant).side_names.values()
        for seat, tag in zip(saved.seats, tags, strict=True):
            if isinstance(seat, Person):
                is_own = not old.record or seat.name in ("", self._name(old.owner))
                is_alone = len(people) == 1 and is_own and not old.is_analysis
                old_id = seat.player or old.owner * is_alone
                seat = replace(seat, player=old_id and self._id(old_id))
                if old_id and (self._name(old_id) or self._players.find(seat.player).name):
                    seat = seat if saved.match else replace(seat, name="")
                    record = re.sub(rf'(?m)^\[{tag} ".*"\]\n', "", record, count=1)
            seats.append(seat)
        return saved._replace(seats=(seats[0], seats[1]), record=record)
