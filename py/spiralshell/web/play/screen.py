"""What the play screen does."""

from contextlib import suppress
from typing import TYPE_CHECKING

import htpy as h

from spiralshell.errors import IllegalMove
from spiralshell.formats.links import write_link
from spiralshell.formats.stored.entries import StoredDataError
from spiralshell.formats.stored.saved_game import SavedGame
from spiralshell.games import Game, Move, Result, reasons
from spiralshell.language import say
from spiralshell.phrases import Phrase, Reason
from spiralshell.web.hint import Hint
from spiralshell.web.line_screen import LineScreen
from spiralshell.web.notices import Notice
from spiralshell.web.play import players, view
from spiralshell.web.play.opponent import Opponent
from spiralshell.web.play.sitting import Sitting
from spiralshell.web.requests import page_link
from spiralshell.web.thinker import Answer
from spiralshell.web.threat_overlay import with_threats
from spiralshell.web.views.picture import Picture

if TYPE_CHECKING:
    from spiralshell.web.app import App

_HINT_SECONDS = 0.8

NOT_YOUR_TURN = Reason("not-your-turn", "Wait: it is the computer’s turn.")
_SPLIT = Phrase("This game went on differently in another tab. Both are kept in My games.")


class PlayScreen(LineScreen):
    section = "play"

    def __init__(self, app: "App", saved: SavedGame, game: Game) -> None:
        super().__init__(app, game)
        self.sitting = Sitting(saved, game, app.library, app.platform.now)
        self._opponent = Opponent(self, self._computer_moved)
        self.is_paused = False
        self.hint: Hint | None = None
        self.aside: Phrase | None = None  # the state of a draw offer
        self.suggested_level: int | None = None

    def title(self) -> str:
        return self.sitting.saved.title or say(self.shown.rules.title)

    def fragment(self) -> str:
        return write_link(self.sitting.link)

    @property
    def game_id(self) -> str:
        return self.sitting.saved.id

    @property
    def line(self) -> Game:
        return self.sitting.game

    def view(self) -> h.Node:
        return view.play_view(self)

    def menu(self) -> h.Node:
        return view.game_actions(self)

    def picture(self) -> Picture:
        picture = super().picture()
        if self.app.preferences.is_on("threats") and not self.picker.awaiting_removal:
            picture = with_threats(picture, self.shown)
        return self.hint.drawn_on(picture) if self.hint else picture

    def display(self, game: Game) -> None:
        self.hint = None
        super().display(game)

    def enter(self) -> None:
        self._remember()
        self._carry_on()

    def leave(self) -> None:
        super().leave()
        self.on_hidden("")
        self.sitting.set_clock_going(False)

    def accepts_moves(self) -> bool:
        return not (self.sitting.result or self.sitting.is_computers_turn or self.is_looking_back)

    def refuse_input(self) -> None:
        if self.is_looking_back:
            self.on_last("")
        else:
            raise IllegalMove(reasons.GAME_OVER if self.sitting.result else NOT_YOUR_TURN)

    def make_move(self, move: Move) -> None:
        if loss := self.sitting.loss_on_time:
            self._end(loss)
            return
        if self.sitting.clock:
            self.sitting.clock.press()
        self._advance(self.sitting.game.play(move), stay_put=self.is_looking_back)

    def on_take_back(self, _: str) -> None:
        if game := self.sitting.taken_back:
            self.is_paused = len(self.sitting.saved.computer) == 2
            clock = self.sitting.clock
            if clock and not clock.left(self.sitting.mover):
                self.sitting.clock = None  # a game lost on time carries on without the clock
            self._advance(game)

    def on_pause(self, _: str) -> None:
        self.is_paused = not self.is_paused
        self._carry_on()

    def on_hint(self, _: str) -> None:
        if not self.accepts_moves():
            return
        self.on_cancel("")
        if self.hint:
            self._give_hint(self.hint.explained())
            return

        def found(answer: Answer) -> None:
            if self.hint:
                line = answer["lines"][0]
                self._give_hint(Hint(self.shown, tuple(line["moves"]), line["mate"]))

        self.hint, self.aside = Hint(self.shown), None
        self.app.thinker.ask("hint", self.shown, found, seconds=_HINT_SECONDS)

    def on_ask_to_resign(self, _: str) -> None:
        self.app.open_dialog("play.ending", "resign", self)

    def on_resign(self, side: str) -> None:
        self._end(Result(self.shown.rules.opponent(side), reasons.RESIGNATION))

    def on_offer_draw(self, _: str) -> None:
        def answered(accepts: bool) -> None:
            if accepts:
                self.on_agree_draw("")
            else:
                self._carry_on()
                self._set_aside(Phrase("The computer declines the draw and plays on."))

        if self.sitting.saved.computer:
            self._set_aside(Phrase("The computer is considering your offer…"))
            self._opponent.offer_draw(self.sitting, answered)
        else:
            self.app.open_dialog("play.ending", "draw", self)

    def on_agree_draw(self, _: str) -> None:
        self._end(Result(None, reasons.AGREEMENT))

    def on_rematch(self, level: str) -> None:
        saved = self.sitting.saved
        game, terms = players.rematch(saved, int(level or saved.level))
        if level:
            self.app.preferences.notebook.update({"level": terms.level})
        start_game(self.app, game, terms)

    def on_share(self, _: str) -> None:
        self.app.open_dialog("dialogs.share", self.sitting.saved, self.shown)

    def on_study(self, page: str) -> None:
        """Open this game in the analysis board or the review."""
        self.app.open(page_link(page, self.sitting.link, self.shown.ply), self.game_id)

    def on_hidden(self, _: str) -> None:
        """The tab may be about to close."""
        sitting = self.sitting
        if sitting.clock and sitting.clock.running is not None and sitting.saved.id:
            sitting.record(sitting.game)

    def on_visible(self, _: str) -> None:
        """Catch up with what another tab did to this game meanwhile."""
        with suppress(StoredDataError):
            stored = self.app.library.load(self.game_id)
            saved = self.sitting.saved
            if stored and stored.play != saved.play and stored.continues(saved):
                game = stored.replay()
                self.sitting = Sitting(stored, game, self.app.library, self.app.platform.now)
                self.display(game)
                self._carry_on()

    def _give_hint(self, given: Hint) -> None:
        self.hint = given
        self.app.announce(say(given.text))

    def _set_aside(self, text: Phrase) -> None:
        self.aside, self.hint = text, None
        self.app.announce(say(text))

    def _end(self, ending: Result) -> None:
        if not self.sitting.result:
            self.app.sound("end")
            self._advance(self.sitting.game, ending)

    def _advance(self, game: Game, ending: Result | None = None, stay_put: bool = False) -> None:
        if self.sitting.record(game, ending):
            self.app.notify("split", Notice(_SPLIT))
        self.app.platform.ask_to_keep_storage()
        self.aside = None
        self._remember()
        if not stay_put:
            self.display(game)
        self._carry_on()

    def _remember(self) -> None:
        """Only a saved game becomes the one to resume: a link never displaces it by opening."""
        if self.game_id:
            name = self.game_name
            self.app.last_opened.update({"game": name, f"id:{name}": self.game_id})

    def _carry_on(self) -> None:
        """Start whatever should now be running, and nothing else."""
        self._opponent.stop()
        self._run_clock()
        self.suggested_level = None
        if self.sitting.result:
            self.set_timer("move", 0, self._suggest_level)  # once the end is on screen
        elif not self.is_paused:
            self._opponent.think(self.sitting)

    def _computer_moved(self, move: Move) -> None:
        if self.app.complaint and self.app.complaint.template == NOT_YOUR_TURN.template:
            self.app.complaint = None
        self.make_move(move)

    def _suggest_level(self) -> None:
        from spiralshell.web.library.standing import suggested_level  # not needed at start-up

        self.suggested_level = suggested_level(self.app.library, self.sitting.saved)

    def _run_clock(self) -> None:
        self.cancel_timer("clock")
        self.sitting.set_clock_going(not self.is_paused)
        self._tick()

    def _tick(self) -> None:
        clock = self.sitting.clock
        if loss := self.sitting.loss_on_time:
            self._end(loss)
        elif clock and clock.running is not None:
            self.set_timer("clock", (clock.left(clock.running) % 1000 + 5) / 1000, self._tick)


def start_game(app: "App", game: Game, terms: SavedGame) -> None:
    """A game that the player asked for is saved at once, so that its terms survive a reload."""
    terms = terms.with_play(game)
    app.platform.ask_to_keep_storage()
    app.show(PlayScreen(app, app.library.save(terms, terms), game))
