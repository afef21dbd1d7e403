"""A player's own mistakes, which come back until they stop making them."""

from collections.abc import Iterable
from typing import NamedTuple, TypedDict

from spiralshell.storage.decoder import Count, Day, decode_if_sound
from spiralshell.storage.entries import Fields, checksum
from spiralshell.storage.facts import Facts, Kind, day_of
from spiralshell.storage.merge import only
from spiralshell.storage.players import Players
from spiralshell.storage.progress import Flag
from spiralshell.storage.saved_game import SavedGame
from spiralshell.storage.store import Store
from spiralshell.study.appraisal import Appraisal

DECK, CARD, THEMES = "cards:", "card:", "themes:"
MOST_CARDS = 200
GAMES_REMEMBERED = 10  # of each game, for habits
_DAYS_AWAY = (1, 3, 7)  # by how many times in a row the move was found; then the card retires


class Task(TypedDict):
    variant: str
    position: str
    played: str
    best: Appraisal
    outcome: Appraisal


class Card(NamedTuple):
    """One mistake in one game. Making it again in another is another card."""

    seen: Day  # when it was added; once the tries are counted, when it was last answered
    streak: Count
    game_name: str
    task: Task
    game: str = ""  # an id; empty for a card that an earlier version stored
    made: Day = 0

    @property
    def is_retired(self) -> bool:
        return self.streak >= len(_DAYS_AWAY)

    @property
    def place(self) -> tuple[str, str]:
        return self.task["variant"], self.task["position"]

    def is_due(self, today: int) -> bool:
        """A card seen on a day that has not come was seen under a wrong date."""
        return not (self.is_retired or self.seen - 1 <= today < self.seen + _DAYS_AWAY[self.streak])


class CardTry(NamedTuple):
    card: str
    is_found: Flag


CARD_TRIES = Kind("cards", CardTry)


def card_id(card: Card) -> str:
    return checksum(" ".join([*card.place, card.game]))


class Deck:
    """Read when it is needed, and not kept: start-up and moves never pay for it."""

    def __init__(self, store: Store, players: Players, facts: Facts, player_id: str) -> None:
        self._store, self._facts, self._player_id = store, facts, players.main_id(player_id)
        self._keys = [DECK + each for each in players.ids_of(player_id)]

    def cards(self) -> dict[str, Card]:
        stored = (
            (name, decode_if_sound(Card, value)) for name, value in self._fields(CARD).items()
        )
        cards = {name: card for name, card in stored if card}
        # An earlier version did not say which game a card came from.
        old = {card.place: card.seen for card in cards.values() if not card.game}
        cards = {n: c for n, c in cards.items() if not c.game or old.get(c.place, 0) < c.made}
        for _, day, (name, is_found) in self._facts.all(self._player_id, CARD_TRIES):
            if (card := cards.get(name)) and not card.is_retired:
                # Two devices may each set a card on the same day.
                step = is_found and (day != card.seen or not card.streak)
                cards[name] = card._replace(seen=day, streak=(card.streak + step) * is_found)
        return cards

    def due(self, game_name: str) -> list[Card]:
        """The longest waiting first. A position is set once, however many games it came from."""
        today = self._facts.today
        live = (c for c in self.cards().values() if c.game_name == game_name and not c.is_retired)
        by_place = {card.place: card for card in sorted(live, key=lambda card: card[:2])}
        return [card for card in by_place.values() if card.is_due(today)]

    def add(self, saved: SavedGame, game_name: str, tasks: list[Task]) -> None:
        """One that is known keeps its place."""
        known, made = self._fields(CARD), day_of(saved.updated)
        cards = [Card(self._facts.today, 0, game_name, t, saved.entry_id, made) for t in tasks]
        self._write({CARD + card_id(c): list(c) for c in cards if not known.get(card_id(c))})

    def answer(self, card: Card, *, is_found: bool) -> None:
        for name, each in self.cards().items():
            if each.place == card.place and not each.is_retired:
                self._facts.add(self._player_id, CARD_TRIES, "", CardTry(name, int(is_found)))

    def retire(self, card: Card) -> None:
        """At the player's wish. It stays known, so that its review does not file it again."""
        twins = ((name, each) for name, each in self.cards().items() if each.place == card.place)
        self._write({CARD + n: list(c._replace(streak=len(_DAYS_AWAY))) for n, c in twins})

    def discard(self, card: Card) -> None:
        self._withdraw([CARD + card_id(card)])

    def forget(self, saved: SavedGame, game_name: str) -> None:
        """The game was somebody else's."""
        names = [CARD + name for name, card in self.cards().items() if card.game == saved.entry_id]
        self._withdraw([*names, f"{THEMES}{game_name}:{saved.created}"])

    # Habits. A game is known by when it began.

    def note_themes(self, game_name: str, created: int, themes: list[str]) -> None:
        self._write({f"{THEMES}{game_name}:{created}": sorted(set(themes))})

    def recent_themes(self, game_name: str) -> dict[int, list[str]]:
        """Of the mistakes in the latest finished games, the latest first."""
        stored = self._fields(f"{THEMES}{game_name}:").items()
        games = {
            int(created): themes
            for created, value in stored
            if created.isdecimal() and len(created) < 15
            if (themes := decode_if_sound(list[str], value)) is not None
        }
        return {created: games[created] for created in self.latest(games)}

    def latest(self, beginnings: Iterable[int]) -> list[int]:
        """Those that count. One that has not come yet was under a wrong date, and goes last."""
        now = self._facts.now()
        return sorted(beginnings, key=lambda each: -each * (each <= now))[:GAMES_REMEMBERED]

    def _fields(self, prefix: str) -> Fields:
        return {
            name.removeprefix(prefix): value
            for key in self._keys
            for name, value in self._store.get(key).items()
            if name.startswith(prefix)
        }

    def _withdraw(self, names: list[str]) -> None:
        for key in self._keys:
            self._store.change(key, dict.fromkeys(self._store.get(key).keys() & names))

    def _write(self, fields: Fields) -> None:
        """The deck is bounded. Retired cards go first, then the oldest."""
        key = DECK + self._player_id
        known = self._store.get(key)
        self._store.change(key, {name: fields[name] for name in fields.keys() & known})
        self._store.merge(key, {name: fields[name] for name in fields.keys() - known})
        cards, stored = self.cards(), self._store.get(key)
        new = [name for name in cards if CARD + name in fields]
        old = sorted(cards.keys() - new, key=lambda n: (cards[n].is_retired, -cards[n].seen, n))
        surplus = {CARD + name for name in [*new, *old][MOST_CARDS:]}
        for game_name in {name.split(":")[1] for name in fields if name.startswith(THEMES)}:
            prefix = f"{THEMES}{game_name}:"
            recent = {f"{prefix}{created}" for created in self.recent_themes(game_name)}
            surplus |= {
                n for n in stored if n.startswith(prefix) and stored[n] is not None
            } - recent
        if surplus:
            self._store.replace(key, only(stored, stored.keys() - surplus))
