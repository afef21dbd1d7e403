"""Messages from the page itself, rather than from the screen on show."""

from typing import NamedTuple

from spiralshell.phrases import Phrase, Reason
from spiralshell.web.seams.actions import Action
from spiralshell.web.seams.commands import BACK_UP, RESTART_ENGINE, SHOW_PLAYERS, UPDATE


class Notice(NamedTuple):
    """One with an offer, or about a problem, stays until it is closed or stops being true."""

    text: Phrase
    offer: tuple[Phrase, Action] | None = None
    is_problem: bool = False
    progress: float | None = None
    can_close: bool = True
    stays: bool = False  # until the player moves on

    @property
    def fades(self) -> bool:
        return not (self.offer or self.is_problem or self.stays) and self.progress is None


DOWNLOAD_FAILED = Reason("download", "A download failed. Check your connection.")
STORAGE_FAILED = Notice(
    Phrase("This browser’s storage is full or blocked. You can play on, but it is not saved."),
    (Phrase("Download my games"), BACK_UP),
    is_problem=True,
)
UNDONE = Notice(Phrase("The import is undone."))
READY_OFFLINE = Notice(Phrase("Ready to play offline."))
NEW_RELEASE = Notice(Phrase("A new version is ready."), (Phrase("Update now"), UPDATE))
UPDATING = Notice(Phrase("Updating…"), stays=True)
ENGINE_RESTARTING = Notice(
    Phrase("The computer player stopped working and is being restarted."),
    (Phrase("Try again"), RESTART_ENGINE),
    is_problem=True,
    can_close=False,
)
ENGINE_FAILED = ENGINE_RESTARTING._replace(
    text=Phrase("The computer player cannot start. Check your connection.")
)


def now_playing(name: str) -> Notice:
    text = Phrase("{name} is playing now.", name=name)
    return Notice(text, (Phrase("Players"), SHOW_PLAYERS), stays=True)
