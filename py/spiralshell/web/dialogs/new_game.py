"""The dialog that sets up a game."""

import random
from dataclasses import replace

import htpy as h

from spiralshell.formats.names import plain_name
from spiralshell.games import Game
from spiralshell.language import tr
from spiralshell.session.handicap import WORTH, handicap_of
from spiralshell.session.seats import Computer, Friend, Person, Seats, seated
from spiralshell.session.session import Session
from spiralshell.storage.players import Player
from spiralshell.storage.saved_game import SavedGame
from spiralshell.storage.storage import Storage
from spiralshell.web.dialogs import new_game_view as view
from spiralshell.web.dialogs.new_game_view import CLOCKS, ONE_SEAT, Against, Helped, Terms
from spiralshell.web.seams.actions import Fields, on
from spiralshell.web.seams.commands import CHOOSE_GAME
from spiralshell.web.seams.routes import Route
from spiralshell.web.shell.screen import Dialog
from spiralshell.web.shell.ui import Ui


def start_game(ui: Ui, storage: Storage, session: Session, series: str = "") -> None:
    """A game that the player asked for is saved at once, so that its terms survive a reload."""
    storage.settings.level = session.level or storage.settings.level
    library, saved = storage.library, SavedGame(series=series).with_session(session)
    begun = library.of_match(saved.match) if saved.match else []  # by the friend's rematch
    saved = begun[0] if begun else library.add(saved)
    ui.go(Route(saved_id=saved.id))


class NewGame(Dialog):
    def __init__(self, ui: Ui, storage: Storage, game: Game, *, plays_on: bool = False) -> None:
        """With `plays_on`, play goes on from `game`, whose rules are then settled."""
        self._ui, self._storage, settings = ui, storage, storage.settings
        others = [player.id for player in storage.players.present() if player != storage.player]
        self.terms = Terms(
            game,
            plays_on,
            level=settings.level,
            side=game.rules.sides.index(game.turn) if plays_on else 0,
            clock=settings.clock if settings.clock in CLOCKS else "",
            players=[storage.player.id, next(iter(others), "")],
        )

    @classmethod
    def like(cls, ui: Ui, storage: Storage, session: Session) -> "NewGame":
        dialog = cls(ui, storage, Game(session.game.variant))
        terms, clock = dialog.terms, session.clock
        people = [seat.player for seat in session.seats if isinstance(seat, Person)]
        if len(people) == 2:
            terms.against = Against.FRIEND
            alike = Helped.NOBODY if session.is_strict else Helped.BOTH
            seats = dict(zip(session.game.rules.sides, ONE_SEAT, strict=True))
            terms.helped = seats.get(session.helped, alike)
            fewer = handicap_of(session.game).given_by(terms.handicap.side)
            terms.fewer = fewer if fewer in WORTH else 0
            is_named = any(player.name for player in storage.players.present())
            terms.players = people if any(people) or not is_named else terms.players
        elif session.match:
            terms.against = Against.FAR
        terms.level = session.level or terms.level
        terms.side = int(session.you == session.game.rules.sides[1])
        if clock:
            terms.clock = next((name for name, c in CLOCKS.items() if c[:2] == clock[:2]), "")
        return dialog

    def title(self) -> str:
        return tr("Play on from here") if self.terms.plays_on else tr("New game")

    def render(self) -> h.Node:
        storage = self._storage
        crowns = storage.progress.crowns(self.terms.game.rules.name)
        players, address = storage.players.present(), self._ui.platform.address
        return view.new_game_view(self.terms, crowns, storage.player, players, address)

    @on(CHOOSE_GAME)
    def choose_game(self, variant: str) -> None:
        self.terms.game = Game(variant)

    @on(view.OPPONENT)
    def choose_opponent(self, against: Against) -> None:
        self.terms.against = against

    @on(view.LEVEL)
    def choose_level(self, level: int) -> None:
        self.terms.level = level

    @on(view.SIDE)
    def choose_side(self, side: int) -> None:
        self.terms.side = side

    @on(view.CLOCK)
    def choose_clock(self, clock: str) -> None:
        self.terms.clock = clock

    @on(view.HELPED)
    def choose_helped(self, helped: Helped) -> None:
        self.terms.helped = helped

    @on(view.FEWER)
    def choose_fewer(self, fewer: int) -> None:
        self.terms.fewer = fewer

    @on(view.WATCH)
    def flip_watched(self) -> None:
        self.terms.is_watched = not self.terms.is_watched

    @on(view.FIRST_SEAT)
    def choose_first(self, player_id: str) -> None:
        self._seat(0, player_id)

    @on(view.SECOND_SEAT)
    def choose_second(self, player_id: str) -> None:
        self._seat(1, player_id)

    def _seat(self, side: int, player_id: str) -> None:
        """Choosing the player who sits opposite makes the two change places."""
        players = self.terms.players
        if player_id and players[1 - side] == player_id:
            players[1 - side] = players[side]
        players[side] = player_id

    @on(view.ADD_PLAYER)
    def add_player(self) -> None:
        from spiralshell.web.dialogs.player_form import PlayerForm, new_player

        def added(player: Player) -> None:
            if player.id not in self.terms.players:
                self.terms.players[1] = player.id

        storage = self._storage
        player = new_player(storage) if storage.player.name else storage.player
        self._ui.open_over(PlayerForm(self._ui, storage, player, added))

    @on(view.START)
    def start(self, fields: Fields) -> None:
        terms, storage = self.terms, self._storage
        if terms.against is Against.FAR:
            me = replace(storage.person, name=plain_name(fields["me"]))
            if me.name and not (storage.player.name or storage.players.named(me.name)):
                storage.players.put(storage.player._replace(name=me.name))
            seats = seated(terms.side, me, Friend(plain_name(fields["friend"])))
            session = Session.begin(terms.game, seats, match=f"{random.getrandbits(48):012x}")
        else:
            storage.settings.clock = terms.clock
            game = terms.game if terms.plays_on else terms.handicap.game(terms.game.variant)
            session = Session.begin(game, self._seats_here())
            session.clock = CLOCKS.get(terms.clock)
            session.is_strict = terms.helped is Helped.NOBODY and terms.against is Against.FRIEND
            session.helped, session.help = terms.helped_side, "on" if terms.helped_side else ""
        saved, last = SavedGame().with_session(session), storage.resumed(terms.game.rules.name)
        goes_on = last and terms.against is Against.FRIEND and _are_same_people(last, saved)
        if last and goes_on:
            session.is_turned = last.is_turned and not any(saved.players)
        start_game(self._ui, storage, session, last.series_id if last and goes_on else "")

    def _seats_here(self) -> Seats:
        terms, computer = self.terms, Computer(self.terms.level)
        if terms.against is Against.COMPUTER:
            return seated(
                terms.side, computer if terms.is_watched else self._storage.person, computer
            )
        find = self._storage.players.find
        first, second = (Person(find(each).name, each) for each in terms.players)
        return first, second


def _are_same_people(last: SavedGame, new: SavedGame) -> bool:
    """A guest has no id, so their score goes on only from the game before."""
    is_between_people = all(isinstance(seat, Person) for seat in last.seats) and not last.record
    return is_between_people and sorted(last.players) == sorted(new.players)
