"""All that the app asks of a browser."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, Protocol

from spiralshell.storage.store import Backend

Sound = Literal["move", "take", "mill", "win", "loss", "draw", "refusal"]
Cancel = Callable[[], object]


class WorkerPort(Protocol):
    def post(self, message: str) -> None: ...

    def terminate(self) -> None: ...


class Voice(Protocol):
    def knows(self, language: str) -> bool:
        """Whether it can speak it on this device. That may become true a while after the start."""

    def say(self, text: str, language: str) -> None:
        """In place of whatever it is saying."""

    def hush(self) -> None: ...


class Element(Protocol):
    """As much of the DOM as the board uses."""

    innerHTML: str
    outerHTML: str
    children: Sequence["Element"]
    firstElementChild: "Element"
    lastElementChild: "Element | None"
    nextElementSibling: "Element"

    def getAttribute(self, name: str) -> str: ...

    def setAttribute(self, name: str, value: str) -> None: ...

    def insertAdjacentHTML(self, where: Literal["afterbegin", "afterend"], markup: str) -> None: ...

    def remove(self) -> None: ...


class Platform(Protocol):
    @property
    def storage(self) -> Backend: ...

    @property
    def voice(self) -> Voice: ...

    @property
    def languages(self) -> Mapping[str, str]:
        """The name of each language in this release, by code."""

    @property
    def preferred_languages(self) -> Sequence[str]: ...

    @property
    def prefers_dark(self) -> bool: ...

    @property
    def address(self) -> str:
        """The page's own address, without a fragment."""

    @property
    def can_share(self) -> bool: ...

    @property
    def waits_for_share(self) -> bool:
        """Whether a share that worked has been sent. On Windows, only its popup has opened."""

    @property
    def can_share_files(self) -> bool: ...

    @property
    def installs_empty(self) -> bool:
        """Whether the app, once put on the home screen, gets a storage of its own."""

    @property
    def is_visible(self) -> bool: ...

    def catalogue(self, language: str) -> bytes | None: ...

    def now(self) -> float:
        """Seconds since 1970."""

    def monotonic(self) -> float:
        """Seconds that the system's clock cannot change."""

    def later(self, seconds: float, action: Callable[[], object]) -> Cancel: ...

    def show(self, markup: str) -> None:
        """Patch the page to match. What is inside `#board` is left alone."""

    def board_slot(self) -> Element:
        """The `#board` of the page on show."""

    def set_document(self, title: str, language: str, theme: str) -> None: ...

    def set_address(self, fragment: str, bookmark: str, *, push: bool) -> None:
        """`bookmark` stays with the history entry, for a reload or Back."""

    def go_back(self) -> None: ...

    @property
    def scroll(self) -> int: ...

    def scroll_to(self, top: int) -> None: ...

    def focus(self, selector: str) -> None: ...

    def glide(self, selector: str, offsets: Sequence[tuple[int, int]]) -> None:
        """Carry an element through these offsets from where it now is."""

    def fly(self, selector: str, destination: str) -> None:
        """Carry an element of the board to another element."""

    def play_sound(self, sound: Sound) -> None: ...

    def copy(self, text: str, done: Callable[[bool], object]) -> None: ...

    def share(self, text: str, address: str, done: Callable[[bool], object]) -> None: ...

    def share_file(self, name: str, text: str, done: Callable[[bool], object]) -> None: ...

    def download(self, name: str, text: str, media_type: str) -> None: ...

    def download_as_png(self, name: str, svg: str) -> None: ...

    def print_page(self) -> None: ...

    def fetch_data(self, path: str, done: Callable[[bytes | None], object]) -> None:
        """Read one of the release's data files; None if that fails."""

    def load_library(self, name: str, done: Callable[[bool], object]) -> None:
        """Make a package that is not in the first download ready to import."""

    def start_worker(
        self, on_message: Callable[[str], object], on_error: Callable[[], object]
    ) -> WorkerPort: ...

    def keep_storage(self, done: Callable[[bool], object]) -> None:
        """Ask the browser never to delete what is stored. Firefox puts the question to the user."""

    def stay_awake(self, is_wanted: bool) -> None:
        """Keep the screen from dimming."""

    def switch_to_new_release(self) -> None: ...
