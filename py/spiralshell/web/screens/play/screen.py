"""What the play screen does."""

from dataclasses import replace

import htpy as h

from spiralshell.errors import IllegalMove
from spiralshell.games import Move, reasons
from spiralshell.language import tr
from spiralshell.phrases import Phrase, Reason
from spiralshell.session.seats import Computer, Person
from spiralshell.session.session import Session
from spiralshell.storage.decoder import decode_if_sound
from spiralshell.storage.game_entry import Seating
from spiralshell.storage.matches import receive
from spiralshell.storage.saved_game import SavedGame
from spiralshell.storage.settings import Switch
from spiralshell.storage.storage import Storage
from spiralshell.study.beginner import LOW_LEVELS
from spiralshell.web.board.controller import BoardController
from spiralshell.web.board.premove import Premove
from spiralshell.web.board.stepper import Stepper
from spiralshell.web.dialogs.confirm import Confirm
from spiralshell.web.dialogs.more import More
from spiralshell.web.dialogs.new_game import NewGame, start_game
from spiralshell.web.dialogs.new_game_view import Against
from spiralshell.web.files import keeping
from spiralshell.web.screens.play import actions, controls, messages
from spiralshell.web.screens.play.assistant import Assistant
from spiralshell.web.screens.play.live_game import LiveGame
from spiralshell.web.screens.play.opening import Opened
from spiralshell.web.screens.play.sender import Sender
from spiralshell.web.screens.play.state import PlayState
from spiralshell.web.screens.play.view import play_view
from spiralshell.web.seams import commands
from spiralshell.web.seams.actions import on
from spiralshell.web.seams.platform import Sound
from spiralshell.web.seams.routes import LAST_CHANCE, Page, Route
from spiralshell.web.shell.screen import Screen
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets import narration
from spiralshell.web.worker.appraiser import Appraiser
from spiralshell.web.worker.client import EngineClient

NOT_YOUR_TURN = Reason("not-your-turn", "Wait, it is not your turn yet.")
_SOUNDS: dict[str | None, Sound] = {"loss": "loss", "draw": "draw"}


class PlayScreen(Screen):
    section = Page.PLAY

    def __init__(
        self, ui: Ui, storage: Storage, engine: EngineClient, appraiser: Appraiser, opened: Opened
    ) -> None:
        self._ui, self._storage, self._engine = ui, storage, engine
        saved, session, self._response, self._joinable, self._claim = opened
        self._live = LiveGame(ui, storage, engine, appraiser, saved, session, self._changed)
        self._latest = session.game, session.result  # as last shown
        self.board = BoardController(ui, session.game, self._play, self._is_locked, self._refuse)
        self.board.premove = Premove(self._waiting_side, lambda: ui.settings.is_on(Switch.PREMOVES))
        self.stepper = Stepper(self.board, lambda: self.session.game)
        self._assistant = Assistant(ui, engine, self.board, lambda: self.session, self._hinted)
        self.board.decorate = self._assistant.decorate
        self.components = (
            *self.stepper.components,
            self._assistant,
            Sender(ui, self._live, self._say),
        )
        self._gentler_level: int | None = None
        self._is_new_to_game = session.game.ply < 4 and storage.needs_welcome(
            session.game.rules.name
        )
        if session.match and session.game.turn == session.you:
            self.board.play_out()

    @property
    def session(self) -> Session:
        return self._live.session

    def title(self) -> str:
        return self._live.saved.title or tr(self.session.game.rules.title)

    def route(self) -> Route:
        return Route(link=self.session.link, saved_id=self._live.saved.id)

    @property
    def state(self) -> object:
        return self.board.game.ply if self.stepper.is_looking_back else None

    def restore(self, state: object) -> None:
        if (ply := decode_if_sound(int, state)) is not None:
            self.stepper.jump(ply)

    def render(self) -> h.Node:
        return play_view(self._state(), self.title())

    def _state(self) -> PlayState:
        session, players, game = self.session, self._storage.players, self.session.game
        seats = zip(game.rules.sides, session.seats, strict=True)
        named = {s: seat.player for s, seat in seats if isinstance(seat, Person) and seat.name}
        saved = self._live.saved
        is_untouched = not (saved.id or session.result)
        is_shared = is_untouched and not session.level and game.position != game.rules.start
        storage, name, board = self._storage, game.rules.name, self.board.state()
        is_counted_win = session.level and session.outcome == "win" and saved.id and not saved.start
        is_beginner = max(session.level or 0, storage.settings.level) in LOW_LEVELS
        return PlayState(
            session,
            board,
            frozenset(filter(self._storage.settings.is_on, Switch)),
            avatars={side: players.find(each).avatar for side, each in named.items() if each},
            address=self._ui.platform.address,
            pause="failure" if self._engine.is_failing else self._live.pause,
            response=self._response,
            tip=self._assistant.text,
            shows_dangers=self._assistant.shows_dangers,
            is_shared=is_shared,
            can_join=is_untouched and bool(self._joinable),
            gentler_level=self._gentler_level,
            is_claimed=bool(self._claim),
            may_be=players.present() if self._is_seat_a_guess else [],
            is_copy_due=bool(session.result and saved.id) and keeping.is_copy_due(self._storage),
            is_welcomed=self._is_new_to_game and not session.result and game.ply < 4,
            is_first_win=bool(is_counted_win) and storage.progress.wins(name) == [session.level],
            is_rematch=bool(saved.series),
            shows_notation=board.picture.labelled or not is_beginner,
        )

    @property
    def _is_seat_a_guess(self) -> bool:
        saved, storage = self._live.saved, self._storage
        place = storage.library.seatings(saved).get(storage.player.id) if saved.match else None
        return bool(place and not place.is_sure)

    def enter(self) -> None:
        self._assistant.forget()
        self._live.enter()
        if self.session.is_guided and not self.session.result:
            self._ui.say(messages.advice(self._state()))
        self._suggest_soon()

    def leave(self) -> None:
        self._live.leave()

    def storage_changed(self) -> None:
        self._live.follow_other_tab()

    # Moves.

    def _is_locked(self) -> bool:
        return self.stepper.is_looking_back or not isinstance(self.session.mover, Person)

    def _waiting_side(self) -> str | None:
        is_thinking = isinstance(self.session.mover, Computer) and not self._live.pause
        return self.session.you if is_thinking and not self.stepper.is_looking_back else None

    def _refuse(self) -> None:
        if not self.stepper.is_looking_back:
            raise IllegalMove(reasons.GAME_OVER if self.session.result else NOT_YOUR_TURN)
        self.stepper.last()

    def _play(self, move: Move) -> None:
        self._ui.dismiss_passing()
        self._live.play(move)

    def _changed(self) -> None:
        ui, session, (game, result) = self._ui, self.session, self._latest
        self._latest = session.game, session.result
        self._response = self._gentler_level = self._joinable = self._claim = None
        self._assistant.forget()
        self._engine.cancel("draw")  # the offer was made in another position
        if ui.error and ui.error.template == NOT_YOUR_TURN.template:
            ui.clear_error()
        if self.board.game is game or session.game.previous is not game:  # or it is looking back
            self.board.show(session.game)
        told = ""
        if session.you and session.level and session.game.previous is game:
            if game.turn == session.you:
                ui.platform.voice.hush()
            else:
                told = narration.directions(session.game, self.board.is_turned)
                if ui.settings.is_on(Switch.SPEECH):
                    ui.say(f"{told} {messages.advice(self._state())}".strip())
        if session.result and not result:
            ui.sound(_SOUNDS.get(session.outcome, "win"))
            seen, verdict = ui.announcement * (not session.ending), messages.verdict(session)
            ui.announce(f"{seen} {verdict}", aloud=f"{told} {verdict}".strip())
            self._suggest_soon()
            if isinstance(ui.dialog, Confirm):
                ui.close()

    def _suggest_soon(self) -> None:
        def suggest() -> None:
            from spiralshell.engine.judgement import suggest_level

            scores = self._storage.progress.latest_scores(self.session.game.rules.name, level)
            suited = suggest_level(level, scores)
            self._gentler_level = suited if suited < level else None

        level = self.session.level or 0
        if level and self.session.outcome == "loss":
            self._ui.set_timer("suggest", 0, suggest)  # once the end is on screen

    def _say(self, text: Phrase) -> None:
        self._response = text
        self._ui.announce(tr(text))

    def _hinted(self) -> None:
        self._response = None
        self._aided()

    def _aided(self) -> None:
        if not (self.session.is_aided or self.session.result):
            self.session.is_aided = True
            if self._live.saved.id:
                self._live.save()

    @on(actions.SWITCH_HELP)
    def switch_help(self) -> None:
        self.session.help = "off" if self._assistant.shows_dangers else "on"
        if self._live.saved.id:
            self._live.save()

    @on(actions.HIDE_WELCOME)
    def hide_welcome(self) -> None:
        self._is_new_to_game = False
        self._storage.settings.hide_welcome(self.session.game.rules.name)

    @on(commands.TAKE_BACK)
    def take_back(self) -> None:
        if not self.board.undo_half_move() and self._state().can_take_back:
            self._live.take_back()

    @on(actions.PAUSE)
    def pause(self) -> None:
        self._live.pause = None if self._live.pause else "asked"
        self._storage.device.paused = self._live.saved.id * bool(self._live.pause)
        self.enter()

    # Ending a game, and what follows.

    @on(actions.ASK_TO_RESIGN)
    def ask_to_resign(self) -> None:
        self._ui.open(controls.resignation_dialog(self.session))

    @on(actions.RESIGN)
    def resign(self, side: str) -> None:
        self.session.resign(side)
        self._live.changed()

    @on(actions.OFFER_DRAW)
    def offer_draw(self) -> None:
        session = self.session
        if session.match and session.draw_offer not in (None, session.you):
            self._ui.open(controls.draw_dialog())
            return
        session.offer_draw()
        if computer := session.sides_of(Computer):
            self._live.opponent.stop()
            self._say(Phrase("Your opponent is thinking about your offer…"))
            self._engine.offer_draw(session.game, computer[0], self.answer_draw)
        elif session.match:
            self._live.save()
            self._say(Phrase("Your offer of a draw goes with the link."))
        else:
            self._ui.open(controls.draw_dialog())

    @on(actions.ANSWER_DRAW)
    def answer_draw(self, accepts: bool) -> None:
        self.session.answer_draw(accepts=accepts)
        if accepts:
            self._live.changed()
        else:
            self._live.resume()
            self._say(Phrase("Your opponent declines the draw and plays on."))

    @on(actions.LAST_CHANCE)
    def last_chance(self) -> None:
        self._ui.go(self._study_route(Page.REVIEW)._replace(id=LAST_CHANCE))

    @on(actions.REMATCH)
    def rematch(self, level: int) -> None:
        session, saved, me = self.session.rematch(level), self._live.saved, self._storage.person
        is_same = level in (0, self.session.level)
        if session.you and not session.match and me.player not in saved.players:
            session.seat_alone(me)  # Back led to someone else's game, but this one is new
            is_same = False
        start_game(self._ui, self._storage, session, saved.series_id * is_same)

    @on(commands.NEW_GAME)
    def new_game(self) -> None:
        self._ui.open(NewGame.like(self._ui, self._storage, self.session))

    # Links.

    @on(actions.NAME_PLAYERS)
    def name_players(self) -> None:
        from spiralshell.web.dialogs.rename import Rename

        live = self._live
        self._ui.open(Rename(self._ui, self._storage, live.saved, live.enter))

    @on(actions.VOUCH)
    def vouch(self, is_true: bool) -> None:
        if not is_true:
            self._claim = None
            self._say(Phrase("Then the game goes on."))
        elif self._claim:
            saved, *_ = receive(self._storage, Session.from_link(self._claim), is_vouched=True)
            self._ui.go(Route(saved_id=saved.id))

    @on(actions.CHANGE_SIDES)
    def change_sides(self) -> None:
        saved = self._live.saved
        side = saved.friends_side or 0
        self._storage.library.seat(saved, saved.players[1 - side], Seating(side, is_sure=True))
        self._ui.go(Route(saved_id=saved.id))

    @on(actions.CLAIM_GAME)
    def claim_game(self, player_id: str) -> None:
        saved, storage = self._live.saved, self._storage
        if player_id == storage.player.id:
            storage.library.seat(saved, player_id, Seating(saved.own_side, True))
        else:
            storage.hand_over(saved, player_id)
            storage.choose_player(player_id)
            self._ui.go(Route(saved_id=saved.id))

    @on(actions.JOIN)
    def join(self) -> None:
        known = self._joinable and self._storage.library.latest(self._joinable)
        if known and SavedGame().with_session(self.session).continues(known):
            joined = replace(known.session(), game=self.session.game, ending=self.session.ending)
            joined.is_aided |= joined.game.ply > known.ply
            self._live.saved, self._live.session = known, joined
            self._live.changed()
        self._joinable = None

    @on(actions.PLAY_ON)
    def play_on(self, against: Against) -> None:
        dialog = NewGame(self._ui, self._storage, self.board.game, plays_on=True)
        dialog.terms.against = against
        self._ui.open(dialog)

    @on(commands.SHARE)
    def share(self) -> None:
        from spiralshell.web.dialogs.share import Share

        saved = self._live.saved.with_session(self.session)
        self._ui.open(Share(self._ui, self._storage, saved, self.board.game))

    @on(actions.SHOW_MORE)
    def show_more(self) -> None:
        self._ui.open(More(lambda: controls.more_controls(self._state())))

    @on(actions.STUDY)
    def study(self, page: Page) -> None:
        self._aided()
        self._ui.go(self._study_route(page))

    def _study_route(self, page: Page) -> Route:
        link = self.session.link._replace(match=None)
        ply = None if page is Page.REVIEW else self.board.game.ply
        return Route(page, link=link, ply=ply, saved_id=self._live.saved.id)
