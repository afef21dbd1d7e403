"""What a screen may do to the page round it: navigate, tell the player, and set timers."""

from collections.abc import Callable
from typing import ParamSpec

from spiralshell.errors import SpiralShellError
from spiralshell.phrases import Phrase
from spiralshell.storage.settings import Settings, Switch
from spiralshell.web.platform import Cancel, Platform, Sound
from spiralshell.web.routes import Route
from spiralshell.web.shell.notices import Notice
from spiralshell.web.shell.screen import Dialog

P = ParamSpec("P")
_NOTICE_SECONDS = 5


class Ui:
    def __init__(
        self,
        platform: Platform,
        settings: Settings,
        go: Callable[[Route], None],
        storage_changed: Callable[[], None],
        draw: Callable[[], None],
    ) -> None:
        self.platform, self.settings, self.go, self._draw = platform, settings, go, draw
        self.storage_changed = storage_changed
        self.visit = 0  # counts the screens shown, for work that outlasts its own
        self.dialog: Dialog | None = None
        self.notices: dict[str, Notice] = {}
        self.error: Phrase | None = None  # why the player's last action failed
        self.announcement = ""  # for screen readers
        self._effects: list[Callable[[], object]] = []
        self._sound: Sound | None = None
        self._timers: dict[str, Cancel] = {}

    @property
    def error_on_screen(self) -> Phrase | None:
        return None if self.dialog else self.error

    def run(self, work: Callable[P, object], *values: P.args, **options: P.kwargs) -> None:
        """Do the work, put any refusal into words, and redraw. Every callback comes in here."""
        try:
            work(*values, **options)
        except SpiralShellError as error:
            self.error = error.phrase
        self.redraw()

    def redraw(self) -> None:
        self._draw()
        effects, self._effects = self._effects, []
        for effect in effects:
            effect()
        sound, self._sound = self._sound, None
        if sound and self.settings.is_on(Switch.SOUND):
            self.platform.play_sound(sound)

    def change_screen(self) -> None:
        self.visit, self.dialog = self.visit + 1, None
        self.cancel_timers()
        self.dismiss_passing()
        self.focus("main")

    def after_drawing(self, effect: Callable[[], object]) -> None:
        self._effects.append(effect)

    def focus(self, selector: str) -> None:
        self.after_drawing(lambda: self.platform.focus(selector))

    def sound(self, sound: Sound) -> None:
        """Of several in one action, the last is played."""
        self._sound = sound

    def announce(self, text: str) -> None:
        # A live region speaks only when its text changes.
        self.announcement = text + " " * (text == self.announcement)

    def notify(self, name: str, notice: Notice) -> None:
        def fade() -> None:
            if self.notices.get(name) is notice:
                self.run(self.dismiss, name)

        self.notices[name] = notice
        if notice.fades:
            self.platform.later(_NOTICE_SECONDS, fade)

    def dismiss(self, name: str) -> None:
        self.notices.pop(name, None)

    def dismiss_passing(self) -> None:
        """News that the player has played or walked past must not go on covering the page."""
        self.notices = {name: notice for name, notice in self.notices.items() if not notice.stays}

    def set_timer(self, name: str, seconds: float, action: Callable[[], object]) -> None:
        """Replaces the timer of the same name. Leaving the screen cancels them all."""
        self.cancel_timers(name)
        self._timers[name] = self.platform.later(seconds, lambda: self.run(action))

    def cancel_timers(self, *names: str) -> None:
        for name in self._timers.keys() & (names or self._timers):
            self._timers.pop(name)()
