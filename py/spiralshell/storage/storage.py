"""Everything that is stored, in one handle."""

from collections.abc import Callable

from spiralshell.difficulty import WEAKEST
from spiralshell.games import rules_for
from spiralshell.session.seats import Person
from spiralshell.storage import upgrade
from spiralshell.storage.deck import DECK, Deck
from spiralshell.storage.device import Device
from spiralshell.storage.facts import FACTS, Facts
from spiralshell.storage.game_entry import Seating
from spiralshell.storage.library import Library
from spiralshell.storage.players import IS_GONE, PLAYER, Player, Players, new_player_id
from spiralshell.storage.progress import FIRST_GAME, Progress
from spiralshell.storage.saved_game import SavedGame
from spiralshell.storage.settings import Settings
from spiralshell.storage.store import Backend, Store
from spiralshell.storage.trash import STUDY, Trash


class Storage:
    """`progress`, the game to resume and new games are those of the player in this tab."""

    def __init__(self, backend: Backend, clock: Callable[[], float]) -> None:
        store = self.store = Store(backend)
        self._clock, self._player_id = clock, ""
        self._days_noted: set[tuple[str, int]] = set()
        self.players, self.device = Players(store), Device(store)
        store.retention = self.trash = Trash(store, self.players)
        self.facts = Facts(store, self.players, self.now)
        self.library = Library(store, self.players, lambda: self.player.id, self.now)
        self.settings = Settings(store, self.players, lambda: self.player.id)
        self.undo_import: Callable[[], None] | None = None  # while the page stays open
        self.reload()
        self.was_switched = False  # the player changed without being chosen, and must be told

    def now(self) -> int:
        """Milliseconds since 1970."""
        return round(self._clock() * 1000)

    def reload(self) -> None:
        """Take in what other tabs wrote, old releases too, and use any room that they made."""
        self.store.refresh()
        self.players.reload()
        if upgrade.take_in(self.store, self.players, self._first_player):
            self.players.reload()
            self.store.retry()
            self.trash.sweep()
            chosen = self.device.player_id
            if self._player_id not in ("", chosen) and self.is_blank(self._player_id):
                self.switch_player(chosen)
        self.store.retry()
        self.players.reload()
        self.settings.reload()
        present = [player.id for player in self.players.present()]
        if self.player.id not in present:
            chosen = self.players.main_id(self.device.player_id)
            self.switch_player(chosen if chosen in present else next(iter(present), ""))

    # Who is playing.

    @property
    def player(self) -> Player:
        return self.players.find(self._player_id)

    @property
    def person(self) -> Person:
        """The player, as a seat."""
        return Person(self.player.name, self.player.id)

    def choose_player(self, player_id: str) -> None:
        self._player_id = self.device.player_id = player_id

    def switch_player(self, player_id: str) -> None:
        """Nobody chose this. With no id, someone new begins."""
        before = self._player_id
        if not player_id:
            player_id = new_player_id()
            self.players.put(Player(player_id), self.now())
        self.choose_player(player_id)
        if before and self.players.main_id(before) != self.player.id:
            self.was_switched = True
            if self.is_blank(before):
                self.store.replace(PLAYER + before, {})
                self.players.reload()
                self.was_switched = bool(self.player.name) or len(self.players.present()) > 1

    def is_blank(self, player_id: str) -> bool:
        """Whoever opens the page gets an id. Until they do something, they are nobody yet."""
        players, keys = self.players, self.store.keys_under
        return not (
            players.find(player_id).name
            or players.is_gone(player_id)
            or len(players.ids_of(player_id)) > 1
            or keys(f"{FACTS}{player_id}:")
            or keys(DECK + player_id)
            or keys(f"{STUDY}{player_id}:")
            or any(self.library.read_all(player_id))
        )

    def _first_player(self) -> str:
        """Whom an old release means by its player 1, if they have played under this one."""
        known = (player.id for player in self.players.everyone())
        return next((each for each in known if not self.is_blank(each)), "")

    def delete_for_good(self, player_id: str) -> None:
        self.undo_import = None  # it remembers them
        for each in self.players.ids_of(player_id):
            self.store.merge(PLAYER + each, {IS_GONE: True})
        self.players.reload()
        self.trash.sweep()
        self.reload()

    # What they have done.

    @property
    def progress(self) -> Progress:
        return self.progress_of(self.player.id)

    def progress_of(self, player_id: str) -> Progress:
        return Progress(self.facts, self.players.main_id(player_id))

    def next_level(self, game_name: str) -> int:
        """Whom to suggest. Until a game of this kind has ended, whoever they chose last."""
        return self.progress.next_level(game_name) or self.settings.chosen_level or WEAKEST

    def needs_welcome(self, game_name: str) -> bool:
        has_played = bool(self.saved_id(game_name))
        is_hidden = self.settings.is_welcome_hidden(game_name, has_played=has_played)
        return not is_hidden and self.progress.is_new_to(game_name)

    def deck(self, player_id: str = "") -> Deck:
        return Deck(self.store, self.players, self.facts, player_id or self.player.id)

    @property
    def game_name(self) -> str:
        """The game last played."""
        return self.device.game_name(self.player.id)

    def saved_id(self, game_name: str) -> str:
        return self.device.saved_id(self.player.id, game_name)

    def resumed(self, game_name: str) -> SavedGame | None:
        """The game of this kind last played, while it is still the player's."""
        saved = self.library.find(self.saved_id(game_name))
        return saved if saved and self.player.id in saved.holders else None

    def remember(self, saved: SavedGame) -> None:
        if self.player.id in saved.holders:
            self.device.remember(self.player.id, rules_for(saved.variant).name, saved.id)

    def save_play(self, saved: SavedGame, known: SavedGame) -> SavedGame:
        """As `Library.save`, with what playing earns those in its seats."""
        saved, today = self.library.save(saved, known), self.facts.today
        if saved.match:
            side = saved.own_side
            self.library.seat(saved, saved.players[side], Seating(side, is_sure=True))
        for player_id in filter(None, saved.players) if any(saved.players) else [self.player.id]:
            progress = self.progress_of(player_id)
            if (player_id, today) not in self._days_noted:
                self._days_noted.add((player_id, today))
                progress.note_day()
            if saved.result and not known.result:
                progress.note_outcome(saved)
                if saved.is_guided:
                    progress.learn(rules_for(saved.variant).name, FIRST_GAME)
        return saved

    def hand_over(self, saved: SavedGame, taker: str) -> None:
        """With its crown. Its mistakes go to the taker's deck when they review it."""
        giver = self.player.id
        if giver in saved.players:
            self.progress.withdraw_outcome(saved)
            self.progress_of(taker).note_outcome(saved)
        self.deck().forget(saved, rules_for(saved.variant).name)
        self.library.hand_over(saved, giver, taker)
