"""What the app asks of a screen and of a dialog. The page is redrawn after every action."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

import htpy as h

from spiralshell.web.seams.routes import Page, Route


class Dialog(ABC):
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def render(self) -> h.Node: ...


class Screen(ABC):
    section: Page | None = None  # which entry of the navigation it belongs to
    components: Sequence[object] = ()  # such as a board: they handle the actions that it does not

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def route(self) -> Route:
        """What opens this screen as it is now."""

    @abstractmethod
    def render(self) -> h.Node: ...

    @property
    def state(self) -> object:
        """What its route leaves out, as plain values, for Back and a reload to `restore`."""
        return None

    def restore(self, state: object) -> None:  # noqa: B027
        """It has just been built. The state may come from another release."""

    def enter(self) -> None:  # noqa: B027
        """It has come on show, or the player has come back to its tab."""

    def leave(self) -> None:  # noqa: B027
        """It is going, or its tab is hidden and may be about to close."""

    def storage_changed(self) -> None:  # noqa: B027
        """Another tab, an import or a switch has written something."""
