"""The running page: it holds the screen on show, hands it what the player does, and redraws."""

import json

from spiralshell import language
from spiralshell.difficulty import WEAKEST
from spiralshell.errors import SpiralShellError
from spiralshell.games import Game
from spiralshell.session.seats import Computer
from spiralshell.session.session import Session
from spiralshell.storage.settings import Switch
from spiralshell.storage.storage import Storage
from spiralshell.web.board.controller import BoardController
from spiralshell.web.board.elements import BoardElements
from spiralshell.web.dialogs.new_game import NewGame, start_game
from spiralshell.web.files import keeping
from spiralshell.web.screens.loader import Loader
from spiralshell.web.screens.loading import Loading
from spiralshell.web.screens.play.screen import PlayScreen
from spiralshell.web.seams import commands
from spiralshell.web.seams.actions import Action, UnknownAction, find_handler, on
from spiralshell.web.seams.platform import Platform
from spiralshell.web.seams.routes import Page, Route, read_route, write_route
from spiralshell.web.shell import frame, notices
from spiralshell.web.shell.history import Bookmark, read_bookmark
from spiralshell.web.shell.screen import Screen
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets import logo
from spiralshell.web.widgets.faces import player_name
from spiralshell.web.worker.client import EngineClient

# The game switch stays on these pages. From any other, it goes to the top of the section.
_FOR_EVERY_GAME = (
    Page.NEW_SET,
    Page.RULES,
    Page.GUIDE,
    Page.ANNOTATED,
    Page.PRINT,
    Page.ANALYSIS,
    Page.EDITOR,
)
_GREETING_SECONDS = 0.5


class App:
    def __init__(self, platform: Platform, fragment: str = "", bookmark: str = "") -> None:
        self._platform = platform
        self.storage = Storage(platform.storage, platform.now)
        self.ui = Ui(platform, self.storage.settings, self.go, self._storage_changed, self._draw)
        self._board_elements = BoardElements()
        self.engine = EngineClient(platform, self.ui.run)
        self.is_ready_offline = False
        self._loader = Loader(self.ui, self.storage, self.engine)
        self._screen: Screen | None = None
        self._was_all_saved = True
        self._greeted: set[tuple[str, int]] = set()  # players, with the day
        self._release: notices.Notice | None = None  # closing it puts it off to the next screen
        self._use_language()
        self.navigated(fragment, bookmark)

    @property
    def screen(self) -> Screen:
        assert self._screen
        return self._screen

    @property
    def board(self) -> BoardController | None:
        return next((c for c in self.screen.components if isinstance(c, BoardController)), None)

    @property
    def game_name(self) -> str:
        """The game that the player is busy with."""
        route = self._screen.route() if self._screen else Route()
        return route.game_shown or self.storage.game_name

    # What the browser reports.

    def owners(self) -> list[object]:
        """Who may handle an action, in the order in which they are asked."""
        return [self.ui.dialog, self.screen, *self.screen.components, self]

    def act(self, action: Action) -> None:
        handler = find_handler(self.owners(), action)
        if not handler:
            raise UnknownAction(action.name)
        self.ui.clear_error()
        if action != commands.CLOSE and not find_handler([self.ui.dialog], action):
            self.ui.close_all()  # it has been answered by choosing something else
        self.ui.run(handler)

    def press(self, key: str) -> bool:
        """Run a keyboard shortcut. False if the key means nothing here."""
        action = commands.KEYS.get(key)
        is_muted = len(key) == 1 and not self.storage.settings.is_on(Switch.SHORTCUTS)
        if not action or is_muted or self.ui.dialog or not find_handler(self.owners(), action):
            return False
        self.act(action)
        return True

    def navigated(self, fragment: str, text: str) -> None:
        """The address changed from outside: Back, Forward or a pasted link."""
        ui, bookmark = self.ui, read_bookmark(text)
        is_same_visit, was_extra = ui.history.is_same_visit(bookmark), ui.history.is_extra
        ui.history.arrive(bookmark)
        ui.clear_error()
        if not is_same_visit:
            saved_id = self.storage.library.open_bookmark(bookmark.saved)
            route = read_route(fragment)._replace(saved_id=saved_id, state=bookmark.state)
            ui.run(self._return_to, route, bookmark)
        elif was_extra and not ui.dialog:  # that entry was left by a dialog that has closed
            ui.redraw()
            self._platform.go_back()
        else:
            ui.run(ui.close)

    def _return_to(self, route: Route, bookmark: Bookmark) -> None:
        self.go(route)
        self.ui.scroll_to(bookmark.scroll)
        if self.board and bookmark.is_turned is not None:
            self.board.is_turned = bookmark.is_turned

    def play_early_move(self, pieces: dict[str, str], mover: str, taps: list[str]) -> None:
        """Taps made before Python had started count only if the board was shown as it is."""
        board = self.board
        if not (board and board.takes_moves and self.screen.section is Page.PLAY):
            return
        game = board.game
        is_as_shown = (game.rules.pieces(game.position), game.turn) == (pieces, mover)
        for cell in taps:
            if is_as_shown and board.game is game and not self.ui.error:
                self.act(commands.TAP(cell))

    def receive_file(self, data: bytes | str) -> None:
        """A record or a backup was chosen, dropped or pasted."""
        from spiralshell.web.screens.library.importing import Import

        self.ui.clear_error()
        self.ui.run(Import(self.ui, self.storage).begin, data)

    def visibility_changed(self, is_visible: bool) -> None:
        if is_visible:
            self.storage_changed()
            self._greet_soon()
        else:
            self.ui.history.note_scroll()
            self.engine.cancel("look")
        self.ui.run(self.screen.enter if is_visible else self.screen.leave)

    def storage_changed(self) -> None:
        self.ui.run(self._storage_changed)

    def offline_changed(self, is_ready: bool, is_news: bool) -> None:
        has_changed, self.is_ready_offline = is_ready != self.is_ready_offline, is_ready
        if is_ready and is_news:
            self.ui.run(self.ui.notify, "offline", notices.READY_OFFLINE)
        elif has_changed and self.ui.dialog:  # it may be About
            self.ui.redraw()

    def new_release(self) -> None:
        if not self._release:
            self._release = notices.NEW_RELEASE
            self.ui.run(self.ui.notify, "release", self._release)

    # The actions that work on every screen.

    @on(commands.GO)
    def go(self, route: Route) -> None:
        """An address that cannot be opened is explained, over the game last played."""
        ui, before = self.ui, self._screen
        route = route._replace(game_name=route.game_shown or self.game_name)
        if before:
            before.leave()
            self._loader.left(before.route())
        self.engine.cancel()
        ui.change_screen(is_new_entry=not isinstance(before, Loading))
        if self._release:
            ui.notify("release", self._release)
        ui.clear_error()
        if route.problem:
            ui.refuse(route.problem.phrase)
        try:
            self._screen = self._loader.screen_for(route)
        except SpiralShellError as error:
            self._screen = self._loader.screen_for(Route(game_name=route.game_name))
            ui.refuse(error.phrase)
        if route.state:
            self._screen.restore(json.loads(route.state))
        self._screen.enter()
        self._greet_soon()

    def _greet_soon(self) -> None:
        """On a new day, Play says what is waiting: once, and after the board takes moves."""

        def greet() -> None:
            visit = storage.player.id, storage.facts.today
            if visit not in self._greeted and storage.progress.is_new_day:
                from spiralshell.web.screens.library.today import greeting

                self._greeted.add(visit)
                if notice := greeting(storage, self.game_name, self.screen.route().saved_id):
                    self.ui.notify("today", notice)

        storage = self.storage
        if isinstance(self.screen, PlayScreen) and storage.progress.is_new_day:
            self.ui.set_timer("greet", _GREETING_SECONDS, greet)

    @on(commands.RESUME)
    def resume(self, saved_id: str) -> None:
        self.go(Route(saved_id=saved_id))

    @on(commands.NEW_GAME)
    def new_game(self) -> None:
        self.ui.open(NewGame(self.ui, self.storage, Game(self.game_name)))

    @on(commands.PLAY_LEVEL)
    def play_level(self, level: int) -> None:
        dialog = NewGame(self.ui, self.storage, Game(self.game_name))
        dialog.terms.level, dialog.terms.clock = level, ""
        self.ui.open(dialog)

    @on(commands.FIRST_GAME)
    def first_game(self) -> None:
        begun = self.storage.resumed(self.game_name)
        if begun and begun.is_guided and not begun.result:
            self.go(Route(saved_id=begun.id))
            return
        session = Session.against(Computer(WEAKEST), Game(self.game_name), self.storage.person)
        session.is_guided = True
        start_game(self.ui, self.storage, session)

    @on(commands.SHOW_PLAYERS)
    def show_players(self) -> None:
        from spiralshell.web.screens.library.players import WhoIsPlaying

        self.ui.open(WhoIsPlaying(self.ui, self.storage, self.game_name))

    @on(commands.SHOW_SETTINGS)
    def show_settings(self) -> None:
        from spiralshell.web.dialogs.settings import SettingsDialog

        self.ui.open(SettingsDialog(self.ui))

    @on(commands.SHOW_SHORTCUTS)
    def show_shortcuts(self) -> None:
        from spiralshell.web.dialogs.shortcuts import Shortcuts

        self.ui.open(Shortcuts(self.storage.settings))

    @on(commands.SHOW_ABOUT)
    def show_about(self) -> None:
        from spiralshell.web.dialogs.about import About

        self.ui.open(About(lambda: self.is_ready_offline))

    @on(commands.SHOW_IMPORT)
    def show_import(self) -> None:
        from spiralshell.web.screens.library.paste import Paste

        self.ui.open(Paste(self.ui, self.storage))

    @on(commands.CLOSE)
    def close(self) -> None:
        self.ui.close()

    @on(commands.DISMISS)
    def dismiss(self, name: str) -> None:
        self.ui.dismiss(name)

    @on(commands.SWITCH)
    def switch(self, name: Switch) -> None:
        self.storage.settings.turn(name, on=not self.storage.settings.is_on(name))
        self.screen.storage_changed()

    @on(commands.BACK_UP)
    def back_up(self) -> None:
        from spiralshell.web.dialogs.backup import Backup

        self.ui.open(Backup(self.ui, self.storage))

    @on(commands.SAVE_COPY)
    def save_copy(self) -> None:
        keeping.save_copy(self.ui, self.storage, may_share=True)

    @on(commands.UNDO_IMPORT)
    def undo_import(self) -> None:
        undo, self.storage.undo_import = self.storage.undo_import, None
        if undo:
            undo()
            self.go(Route(Page.GAMES))
            self.ui.notify("import", notices.UNDONE)

    @on(commands.RESTART_ENGINE)
    def restart_engine(self) -> None:
        self.engine.restart()

    @on(commands.UPDATE)
    def update(self) -> None:
        self._release = notices.UPDATING
        self.ui.notify("release", self._release)
        self._platform.switch_to_new_release()

    def _storage_changed(self) -> None:
        self.storage.reload()
        self.screen.storage_changed()

    def _use_language(self) -> None:
        platform = self._platform
        wanted = [self.storage.settings.language, *platform.preferred_languages]
        code = next((c for c in wanted if c in platform.languages), language.SOURCE_LANGUAGE)
        if code != language.current():
            language.use(code, platform.catalogue(code))

    def _update_notices(self) -> None:
        """Those about storage and the engine go when they stop being true."""
        ui, is_all_saved = self.ui, self.storage.store.is_all_saved
        if self.storage.was_switched:
            self.storage.was_switched = False
            ui.notify("player", notices.now_playing(player_name(self.storage.player)))
        if is_all_saved:
            ui.dismiss("storage")
        elif self._was_all_saved:
            ui.notify("storage", notices.STORAGE_FAILED)
        self._was_all_saved = is_all_saved
        ui.dismiss("engine")
        if self.engine.is_failing:
            has_given_up = self.engine.has_given_up
            ui.notify(
                "engine", notices.ENGINE_FAILED if has_given_up else notices.ENGINE_RESTARTING
            )

    def _draw(self) -> None:
        self._use_language()
        self._update_notices()
        platform, ui, screen, dialog = self._platform, self.ui, self.screen, self.ui.dialog
        route, players, board = screen.route(), self.storage.players, self.board
        kept = route.page if route.page in _FOR_EVERY_GAME else screen.section or Page.PLAY
        avatar = self.storage.player.avatar if len(players.present()) > 1 else None
        content = [
            frame.header(route.game_shown, screen.section, kept, avatar),
            screen.render(),
            None if board else frame.notices_view(ui.notices, ui.error_on_screen),
            frame.announcer(ui.announcement),
            frame.dialog(type(dialog).__name__, dialog.title(), dialog.render(), ui.error)
            if dialog
            else None,
        ]
        platform.show(str(frame.page(content)))
        if board:
            self._board_elements.show(platform.board_slot(), board.picture, board.cursor.cell)
        theme = self.storage.settings.theme or ("dark" if platform.prefers_dark else "light")
        platform.set_document(f"{screen.title()} · {logo.NAME}", language.current(), theme)
        state = route.state or ("" if (left := screen.state) is None else json.dumps(left))
        saved = self.storage.library.bookmark(route.saved_id)
        fragment, is_turned = write_route(route), board.is_turned if board else None
        ui.history.write(fragment, saved, state, is_turned=is_turned, has_dialog=bool(dialog))
