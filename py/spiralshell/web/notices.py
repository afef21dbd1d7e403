"""Messages that float over the page."""

from typing import NamedTuple

from spiralshell.phrases import Phrase


class Offer(NamedTuple):
    label: Phrase
    action: str


class Notice(NamedTuple):
    """One with an offer, or about a problem, stays until it is dismissed."""

    text: Phrase
    offer: Offer | None = None
    is_problem: bool = False
    progress: float | None = None

    @property
    def fades(self) -> bool:
        return not self.offer and not self.is_problem and self.progress is None


STORAGE_FAILED = Notice(
    Phrase("This browser’s storage is full or blocked. You can play on, but it is not saved."),
    Offer(Phrase("Download my games"), "back_up"),
    is_problem=True,
)
READY_OFFLINE = Notice(Phrase("Ready to play offline."))
NEW_RELEASE = Notice(Phrase("A new version is ready."), Offer(Phrase("Update now"), "update"))
WORKER_RESTARTING = Notice(
    Phrase("The computer player stopped working and is being restarted."), is_problem=True
)
WORKER_GAVE_UP = Notice(
    Phrase("The computer player cannot start. Check your connection."),
    Offer(Phrase("Try again"), "retry_worker"),
    is_problem=True,
)
