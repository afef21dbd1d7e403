"""The running page: it holds the screen on show, hands it what the player does, and redraws."""

from collections.abc import Callable
from importlib import import_module

from spiralshell import language
from spiralshell.errors import SpiralShellError
from spiralshell.formats import links
from spiralshell.formats.stored.library import Library
from spiralshell.formats.stored.notebook import Notebook
from spiralshell.formats.stored.shelf import Shelf
from spiralshell.games import known_game
from spiralshell.phrases import Phrase
from spiralshell.web import notices, routes
from spiralshell.web.commands import Commands
from spiralshell.web.notices import Notice
from spiralshell.web.platform import Cancel, Platform, Sound
from spiralshell.web.preferences import Preferences
from spiralshell.web.screen import Dialog, Screen
from spiralshell.web.thinker import Thinker
from spiralshell.web.views import frame, logo

_NOTICE_SECONDS = 4
_KEYS = {"?": "show_shortcuts", "n": "new_game"}


class App:
    screen: Screen

    def __init__(self, platform: Platform, fragment: str = "", game_id: str = "") -> None:
        self.platform = platform
        self.dialog: Dialog | None = None
        self.notices: dict[str, Notice] = {}
        self.complaint: Phrase | None = None  # why the player's last action failed
        self.announcement = ""  # for screen readers
        self.is_ready_offline = False
        self.shelf = Shelf(platform.storage, lambda: self.notify("storage", notices.STORAGE_FAILED))
        self.library = Library(self.shelf, platform.now)
        self.preferences = Preferences(Notebook(self.shelf, "settings"), platform)
        self.progress = Notebook(self.shelf, "progress")
        self.last_opened = Notebook(self.shelf, "last")
        self.thinker = Thinker(platform, self._worker_failed, self.run)
        self._commands = Commands(self)
        self._fades: dict[str, Cancel] = {}
        self._after_drawing: list[Callable[[], object]] = []
        self._address = ("", "")
        self._is_new_history_entry = False
        self.use_language()
        self.screen = routes.screen_for(self, fragment, game_id)
        self.run(self.screen.enter)

    def act(self, action: str, value: str = "") -> None:
        """The player did something."""
        self.complaint = None
        if not hasattr(self.dialog, f"on_{action}"):
            self.dialog = None  # it has been answered by choosing something else
        self.signal(action, value)

    def signal(self, action: str, value: str = "") -> None:
        """Something happened, perhaps by itself."""
        for owner in (self.dialog, self.screen, self._commands):
            if handler := getattr(owner, f"on_{action}", None):
                self.run(handler, value)
                return

    def receive_file(self, data: bytes | str) -> None:
        """A record or a backup was chosen, dropped or pasted."""
        self.complaint = None
        self.run(import_module("spiralshell.web.library.importing").begin, self, data)

    def press(self, key: str) -> bool:
        """Run a keyboard shortcut. False if the key means nothing here."""
        action = {**_KEYS, **self.screen.keys}.get(key)
        is_muted = len(key) == 1 and not self.preferences.is_on("shortcuts")
        if not action or is_muted or self.dialog:
            return False
        self.act(action)
        return True

    def run(self, work: Callable[..., object], *arguments: object) -> None:
        """Do the work, put any refusal into words, and redraw."""
        try:
            work(*arguments)
        except SpiralShellError as error:
            self.complain(error)
        self._draw()

    def navigated(self, fragment: str, game_id: str) -> None:
        """The address changed from outside: Back, Forward or a pasted link."""
        self.complaint = None
        self._address = ("", "")
        self.run(self.open, fragment, game_id, False)

    def open(self, fragment: str, game_id: str = "", push: bool = True) -> None:
        self.screen.leave()
        self._arrive(routes.screen_for(self, fragment, game_id), push)

    def show(self, screen: Screen, push: bool = True) -> None:
        self.screen.leave()
        self._arrive(screen, push)

    def _arrive(self, screen: Screen, push: bool) -> None:
        self.dialog = None
        self.screen = screen
        self._is_new_history_entry = push
        self.focus("main")
        screen.enter()

    def open_dialog(self, module: str, *arguments: object) -> None:
        """Dialogs are imported when first opened, to keep start-up short."""
        self.dialog = import_module(f"spiralshell.web.{module}").DIALOG(self, *arguments)

    @property
    def game_name(self) -> str:
        """The game that the player is busy with."""
        return known_game(self.screen.game_name or self.last_opened.get("game", ""))

    def use_language(self) -> None:
        code = self.preferences.language
        language.use(code, self.platform.catalogue(code))

    def complain(self, error: SpiralShellError) -> None:
        self.complaint = error.phrase

    def read_link(self, fragment: str) -> links.Link:
        """As much of the link as is legal, with a complaint about the rest."""
        link = links.read_link(fragment)
        if link.problem:
            self.complain(link.problem)
        return link

    def announce(self, text: str) -> None:
        # A live region speaks only when its text changes.
        self.announcement = text + " " * (text == self.announcement)

    def notify(self, name: str, notice: Notice) -> None:
        self.dismiss(name)
        self.notices[name] = notice
        if notice.fades:
            fade = self.platform.later(_NOTICE_SECONDS, lambda: self.run(self.dismiss, name))
            self._fades[name] = fade

    def dismiss(self, name: str) -> None:
        self.notices.pop(name, None)
        if cancel := self._fades.pop(name, None):
            cancel()

    def sound(self, sound: Sound) -> None:
        if self.preferences.is_on("sound"):
            self.after_drawing(lambda: self.platform.play_sound(sound))

    def focus(self, selector: str) -> None:
        self.after_drawing(lambda: self.platform.focus(selector))

    def after_drawing(self, effect: Callable[[], object]) -> None:
        self._after_drawing.append(effect)

    def _worker_failed(self, will_restart: bool) -> None:
        self.notify("worker", notices.WORKER_RESTARTING if will_restart else notices.WORKER_GAVE_UP)

    def _draw(self) -> None:
        platform = self.platform
        platform.show(str(frame.frame(self)))
        title = f"{self.screen.title()} · {logo.NAME}"
        platform.set_document(title, language.current(), self.preferences.theme)
        address = (self.screen.fragment(), self.screen.game_id)
        if address != self._address:
            platform.set_address(*address, push=self._is_new_history_entry)
        self._address, self._is_new_history_entry = address, False
        effects, self._after_drawing = self._after_drawing, []
        for effect in effects:
            effect()
