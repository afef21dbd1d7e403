"""The saved games. Each has a key of its own, so saving costs the same however many there are."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from spiralshell.session.seats import Computer, Person
from spiralshell.session.session import Session
from spiralshell.storage import forks
from spiralshell.storage.entries import Fields, StoredDataError, new_id, write_entry
from spiralshell.storage.game_entry import (
    GAME,
    GONE,
    KEPT,
    SIDE,
    WITH,
    Seating,
    labels_of,
    match_id,
    read_games,
    seatings,
    write_labels,
    write_line,
)
from spiralshell.storage.game_log import Course, events_between
from spiralshell.storage.merge import LINES, REVISIONS, merge, read_fields, revised
from spiralshell.storage.players import Players
from spiralshell.storage.saved_game import FORK, NOTES, SavedGame
from spiralshell.storage.store import Store

_CHANGING_LABELS = ("seats", "title", "is_aided", "help")
_DAY = 24 * 3600 * 1000


class Unreadable(NamedTuple):
    key: str
    error: StoredDataError


class Library:
    def __init__(
        self, store: Store, players: Players, viewer: Callable[[], str], now: Callable[[], int]
    ) -> None:
        """`viewer` gives the player whose games are listed, and who gets new ones."""
        self._store, self._players, self._viewer, self._now = store, players, viewer, now
        self._listed: dict[str, tuple[object, list[SavedGame]]] = {}

    # Reading.

    def ways(self, entry_id: str, viewer: str = "") -> list[SavedGame]:
        """One game, unless it went two ways. Raises StoredDataError."""
        fields = self._store.read(GAME + entry_id) if entry_id else {}
        return read_games(entry_id, fields, self._players, viewer or self._viewer())

    def load(self, saved_id: str) -> SavedGame | None:
        """Whoever's it is. Raises StoredDataError."""
        entry_id, _, mark = saved_id.partition(FORK)
        games = self.ways(entry_id)
        if len(games) > 1:
            logs = [line["log"] for line in self._store.get(GAME + entry_id)[LINES]]
            games = [game for game in games if mark in forks.marks(game.log, logs)] or games
        return max(games, key=lambda game: (bool(game.holders), game.updated), default=None)

    def find(self, saved_id: str) -> SavedGame | None:
        """As `load`, for whoever can do without a game that is unreadable."""
        try:
            return self.load(saved_id)
        except StoredDataError:
            return None

    def latest(self, known: SavedGame) -> SavedGame | None:
        """What has become of this game, whichever other ways it has gone."""
        if not (found := self.find(known.id)) or FORK not in found.id:
            return found
        games = self.ways(known.entry_id)
        return next((game for game in games if game.log.startswith(known.log)), found)

    def of_match(self, match: str) -> list[SavedGame]:
        """The player's games by link that have this name."""
        games = (self.find(key[len(GAME) :]) for key in self._store.keys_under(f"{GAME}{match}-"))
        return [g for g in games if g and g.match == match and self._viewer() in g.holders]

    def awaiting(self) -> list[SavedGame]:
        """The player's games by link that wait for them, the latest first. No others are read."""
        ids = (key[len(GAME) :] for key in self._store.keys_under(GAME))
        games = (self.find(each) for each in ids if "-" in each and not each.endswith(NOTES))
        own = (g for g in games if g and g.awaits_you and self._viewer() in g.holders)
        return sorted(own, key=self.age)

    def replayed(self, saved: SavedGame) -> Session | None:
        """None if its moves are not legal."""
        try:
            return saved.session()
        except StoredDataError:
            return None

    def read_all(self, *containing: str) -> Iterator[SavedGame | Unreadable]:
        """Everyone's, in no order. An entry with none of the texts `containing` is not parsed."""
        viewer = self._viewer()
        for key, text in self._store.texts(GAME).items():
            if containing and not any(part in text for part in containing):
                continue
            source = text, viewer, self._players.changes
            try:
                if self._listed.get(key, (None,))[0] != source:
                    games = read_games(key[len(GAME) :], read_fields(text), self._players, viewer)
                    self._listed[key] = source, games
                yield from self._listed[key][1]
            except StoredDataError as error:
                yield Unreadable(key, error)

    def everyones(self, *containing: str) -> list[SavedGame]:
        return [entry for entry in self.read_all(*containing) if isinstance(entry, SavedGame)]

    def games(self, *containing: str) -> list[SavedGame]:
        """The player's, the latest first."""
        viewer = self._viewer()
        own = (game for game in self.everyones(*containing) if viewer in game.holders)
        return sorted(own, key=self.age)

    def begun_like(self, linked: SavedGame) -> list[SavedGame]:
        """The player's games with the same first move, and the computer on the same sides."""
        opening = events_between(linked.variant, Course(), Course(linked.course.moves[:1]))
        games = self.games(opening) if opening else ()
        return [saved for saved in games if _computers(saved) == _computers(linked)]

    def age(self, saved: SavedGame) -> int:
        """Sorts the latest first. A date that has not come was wrong, so that game goes last."""
        return -saved.updated * (saved.updated < self._now() + _DAY)

    def seatings(self, saved: SavedGame) -> dict[str, Seating]:
        """The players who have a side in this game by link."""
        places = seatings(self._store.get(GAME + saved.entry_id), self._players)
        gone = self._players.is_gone
        return {player: place for player, place in places.items() if not gone(player)}

    # Writing.

    def new_entry(self, saved: SavedGame) -> tuple[str, Fields]:
        """It is for those in its seats, and for the player unless both seats are others'."""
        now = self._now()
        saved = saved._replace(created=saved.created or now, updated=saved.updated or now)
        labels, viewer = write_labels(saved, self._players), self._viewer()
        fields = {name: value for name, value in labels.items() if value}
        if saved.match:
            side = saved.own_side
            fields[SIDE + saved.players[side]] = [side, True]
        elif saved.holders:  # it goes on from a game of theirs, whoever is playing now
            fields |= {WITH + each: KEPT for each in saved.holders if each not in saved.players}
        elif saved.is_analysis or not (viewer in saved.players or all(saved.players)):
            fields[WITH + viewer] = KEPT
        fields[LINES] = [write_line(saved, SavedGame(), {})]
        entry_id = saved.id or (match_id(saved) if saved.match else new_id(10))
        stored, mine = self._store.get(GAME + entry_id), self._players.ids_of(viewer)
        deleted = {WITH + each: KEPT for each in mine if stored.get(WITH + each)}
        return entry_id, fields | revised(stored, deleted)  # asking for it again brings it back

    def add(self, saved: SavedGame) -> SavedGame:
        entry_id, fields = self.new_entry(saved)
        self._store.merge(GAME + entry_id, fields)
        added = self.latest(saved._replace(id=entry_id, log=fields[LINES][0]["log"]))
        return added or read_games(entry_id, fields, self._players, self._viewer())[0]

    def save(self, saved: SavedGame, known: SavedGame) -> SavedGame:
        """Store what became of `known`. A game that had ended stays, and a new one goes on."""
        stored = self._store.get(GAME + known.entry_id) if known.id else {}
        is_reopened = known.is_final and saved.play != known.play and not saved.match
        if is_reopened:
            fresh = saved._replace(id="", created=0, updated=0, opening=None)
            return self.add(fresh._replace(series=known.series_id, replaces=known.entry_id))
        if LINES not in stored:
            is_deleted = bool(stored) and not saved.match
            return self.add(saved._replace(id="" if is_deleted else saved.entry_id, updated=0))
        if saved.play != known.play or saved.record != known.record:
            saved = saved._replace(updated=self._now())
        line: Fields = next((line for line in stored[LINES] if line["log"] == known.log), {})
        news: Fields = {LINES: [write_line(saved, known, line)]}
        if any(getattr(saved, name) != getattr(known, name) for name in _CHANGING_LABELS):
            before, after = (write_labels(each, self._players) for each in (known, saved))
            changes = {name: value for name, value in after.items() if before.get(name) != value}
            news |= self._relabelled(known, changes)
        self._store.merge(GAME + known.entry_id, news)
        saved = saved._replace(log=news[LINES][0]["log"])
        return self.latest(saved) or saved

    def label(self, saved: SavedGame, changes: Fields) -> None:
        if news := self._relabelled(saved, changes):
            self._store.merge(GAME + saved.entry_id, news)

    def hold(self, saved: SavedGame, state: int, player_id: str = "") -> None:
        """Keep it, trash it or give it up, for one player alone. Its notes go with it."""
        labels = labels_of(self._store.get(GAME + saved.entry_id), saved.log)
        player_id = player_id or self._viewer()
        others = [each for each in self._players.ids_of(player_id) if WITH + each in labels]
        self.label(saved, {WITH + each: state for each in (player_id, *others)})
        if notes := self.find(saved.notes_id):
            self.hold(notes, state, player_id)

    def seat(self, saved: SavedGame, player_id: str, place: Seating) -> None:
        """In a game by link."""
        fields = self._store.get(GAME + saved.entry_id)
        others = [each for each in self._players.ids_of(player_id) if SIDE + each in fields]
        changes = {SIDE + each: list(place) for each in (player_id, *others)}
        self._store.change(GAME + saved.entry_id, changes)

    def hand_over(self, saved: SavedGame, giver: str, taker: str) -> None:
        self.hold(saved, KEPT, taker)
        if saved.match:
            self.seat(saved, taker, Seating(saved.own_side, is_sure=True))
        elif giver in saved.players:
            first, second = (
                replace(seat, name="", player=taker)
                if isinstance(seat, Person) and seat.player == giver
                else seat
                for seat in saved.seats
            )
            labels = write_labels(saved._replace(seats=(first, second)), self._players)
            self.label(saved, {"seats": labels["seats"]})
        self.hold(saved, GONE, giver)

    def _relabelled(self, saved: SavedGame, changes: Fields) -> Fields:
        news = revised(labels_of(self._store.get(GAME + saved.entry_id), saved.log), changes)
        if not (news and (mark := saved.id.removeprefix(saved.entry_id))):
            return news
        revisions = {name + mark: count for name, count in news.pop(REVISIONS).items()}
        return {name + mark: value for name, value in news.items()} | {REVISIONS: revisions}

    # The browser's history.

    def bookmark(self, saved_id: str) -> str:
        """The id, and the game itself if it could not be stored."""
        held = self._store.held(GAME + saved_id.partition(FORK)[0])
        return f"{saved_id}\n{write_entry(held)}" if held else saved_id

    def open_bookmark(self, bookmark: str) -> str:
        """The id. What the bookmark alone still holds is put back first."""
        saved_id, _, text = bookmark.partition("\n")
        key = GAME + saved_id.partition(FORK)[0]
        try:
            fields = read_fields(text) if text else {}
            games = read_games("", merge(self._store.get(key), fields), self._players, "")
        except StoredDataError:
            return saved_id
        if fields:
            self._store.merge(key, fields)
            self._players.adopt(holder for game in games for holder in game.holders)
        return saved_id


def _computers(saved: SavedGame) -> list[bool]:
    return [isinstance(seat, Computer) for seat in saved.seats]
