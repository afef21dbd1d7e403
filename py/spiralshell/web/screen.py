"""What screens and dialogs have in common.

An element with `data-action="name"` calls `on_name(value)` on the open dialog, the screen or the
app, whichever has it first. The page is redrawn after every call.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, ClassVar

import htpy as h

from spiralshell.web.platform import Cancel

if TYPE_CHECKING:
    from spiralshell.web.app import App


class Dialog(ABC):
    def __init__(self, app: "App") -> None:
        self.app = app

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def view(self) -> h.Node: ...


class Screen(ABC):
    section = ""  # which entry of the navigation it belongs to
    shows_complaints = False  # otherwise the frame does
    keys: ClassVar[Mapping[str, str]] = {}  # the action that each key runs

    def __init__(self, app: "App") -> None:
        self.app = app
        self._timers: dict[str, Cancel] = {}

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def fragment(self) -> str:
        """The link that opens this screen as it is now."""

    @abstractmethod
    def view(self) -> h.Node: ...

    @property
    def game_id(self) -> str:
        """The saved game on show, if any."""
        return ""

    @property
    def game_name(self) -> str | None:
        """The game that this screen is about, if it is about one."""
        return None

    def menu(self) -> h.Node:
        """Its own entries for the menu."""
        return None

    def enter(self) -> None:  # noqa: B027
        """Called when the screen comes on show."""

    def leave(self) -> None:
        for name in list(self._timers):
            self.cancel_timer(name)
        self.app.thinker.cancel()

    def set_timer(self, name: str, seconds: float, action: Callable[[], object]) -> None:
        """Replaces the timer of the same name. Leaving the screen cancels them all."""

        def ring() -> None:
            del self._timers[name]
            action()

        self.cancel_timer(name)
        self._timers[name] = self.app.platform.later(seconds, lambda: self.app.run(ring))

    def cancel_timer(self, name: str) -> None:
        if cancel := self._timers.pop(name, None):
            cancel()
