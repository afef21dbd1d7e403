"""What a screen may do to the page round it: navigate, tell the player, and set timers."""

from collections.abc import Callable
from typing import ParamSpec

from spiralshell import language
from spiralshell.errors import SpiralShellError
from spiralshell.phrases import Phrase
from spiralshell.storage.settings import Settings, Switch
from spiralshell.web.seams.platform import Cancel, Platform, Sound
from spiralshell.web.seams.routes import Route
from spiralshell.web.shell.history import History
from spiralshell.web.shell.notices import Notice
from spiralshell.web.shell.screen import Dialog

P = ParamSpec("P")
_NOTICE_SECONDS, _SETTLING_SECONDS = 5, 0.2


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
        self.history = History(platform)
        self._dialogs: list[Dialog] = []  # the last is on show
        self.notices: dict[str, Notice] = {}
        self._error: Phrase | None = None
        self.announcement = ""  # for screen readers
        self._effects: list[Callable[[], object]] = []
        self._sound: Sound | None = None
        self._speech = ""
        self._timers: dict[str, Cancel] = {}

    @property
    def dialog(self) -> Dialog | None:
        return self._dialogs[-1] if self._dialogs else None

    def open(self, dialog: Dialog) -> None:
        self._dialogs = [dialog]

    def open_over(self, dialog: Dialog) -> None:
        """Closing it returns to the dialog that is on show."""
        self._dialogs.append(dialog)

    def close(self) -> None:
        del self._dialogs[-1:]

    def close_all(self) -> None:
        self._dialogs.clear()

    @property
    def error(self) -> Phrase | None:
        """Why the player's last action failed."""
        return self._error

    def refuse(self, why: Phrase) -> None:
        self._error = why
        self.say(language.tr(why))

    def clear_error(self) -> None:
        self._error = None

    @property
    def error_on_screen(self) -> Phrase | None:
        return None if self.dialog else self.error

    def run(self, work: Callable[P, object], *values: P.args, **options: P.kwargs) -> None:
        """Do the work, put any refusal into words, and redraw. Every callback comes in here."""
        try:
            work(*values, **options)
        except SpiralShellError as error:
            self.refuse(error.phrase)
        self.redraw()

    def redraw(self) -> None:
        self._draw()
        effects, self._effects = self._effects, []
        for effect in effects:
            effect()
        sound, self._sound = self._sound, None
        if sound and self.settings.is_on(Switch.SOUND):
            self.platform.play_sound(sound)
        speech, self._speech = self._speech, ""
        if speech and self.settings.is_on(Switch.SPEECH) and self.platform.is_visible:
            self.platform.voice.say(speech, language.current())

    def change_screen(self, *, is_new_entry: bool = True) -> None:
        if is_new_entry:
            self.history.begin_visit()
        self.visit += 1
        self.close_all()
        self.cancel_timers()
        self.platform.voice.hush()
        self.dismiss_passing()
        self.focus("main")

    def after_drawing(self, effect: Callable[[], object]) -> None:
        self._effects.append(effect)

    def focus(self, selector: str) -> None:
        self.after_drawing(lambda: self.platform.focus(selector))

    def scroll_to(self, top: int) -> None:
        """Again a moment later, since a long list arrives in slices."""
        if top:
            self.after_drawing(lambda: self.platform.scroll_to(top))
            self.set_timer("scroll", _SETTLING_SECONDS, lambda: self.platform.scroll_to(top))

    def sound(self, sound: Sound) -> None:
        """Of several in one action, the last is played."""
        self._sound = sound

    def say(self, text: str) -> None:
        """In the page's own voice, if that is on. Of several in one action, the last is said."""
        self._speech = text or self._speech

    def announce(self, text: str, *, aloud: str = "") -> None:
        """Tell a screen reader `text`, and say `aloud`."""
        self.say(aloud)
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
