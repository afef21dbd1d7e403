"""The browser's history: an entry keeps its screen as it was left, and Back closes a dialog."""

import json
from typing import NamedTuple

from spiralshell.storage.decoder import decode_or
from spiralshell.storage.entries import new_id
from spiralshell.web.seams.platform import Platform


class Bookmark(NamedTuple):
    """What stays with an entry, beside its address. `js/saved.js` reads `saved` too."""

    saved: str = ""  # as `Library.bookmark` gives it
    state: str = ""  # as the screen gives it
    visit: str = ""
    is_extra: bool = False  # it was added for a dialog, over the entry of the same visit
    scroll: int = 0
    is_turned: bool | None = None  # the board, if there is one


def read_bookmark(text: str) -> Bookmark:
    saved, _, rest = text.partition("\t")
    try:
        return decode_or(Bookmark, [saved, *json.loads(rest)], Bookmark(saved))
    except (ValueError, TypeError):
        return Bookmark(saved)


class History:
    def __init__(self, platform: Platform) -> None:
        self._platform = platform
        self._fragment: str | None = None  # None once the browser has changed it
        self._bookmark, self._is_new_entry = Bookmark(), False

    @property
    def is_extra(self) -> bool:
        return self._bookmark.is_extra

    def is_same_visit(self, bookmark: Bookmark) -> bool:
        return bool(bookmark.visit) and bookmark.visit == self._bookmark.visit

    def arrive(self, bookmark: Bookmark) -> None:
        """The browser has gone to this entry."""
        self._fragment, self._is_new_entry = None, False
        self._bookmark = bookmark._replace(visit=bookmark.visit or new_id(6))

    def note_scroll(self) -> None:
        if self._fragment is not None:
            self._write(self._fragment, self._bookmark._replace(scroll=self._platform.scroll))

    def begin_visit(self) -> None:
        """The next address is a new entry, unless the browser has just made one."""
        self.note_scroll()
        self._is_new_entry = self._fragment is not None

    def write(
        self, fragment: str, saved: str, state: str, *, is_turned: bool | None, has_dialog: bool
    ) -> None:
        """A dialog's entry stays when it closes, since going back at once could race a link. The
        next dialog or screen takes it over."""
        bookmark = self._bookmark._replace(saved=saved, state=state, is_turned=is_turned)
        is_new, self._is_new_entry = self._is_new_entry, False
        if is_new:
            bookmark = Bookmark(saved, state, new_id(6), is_turned=is_turned)
            self._write(fragment, bookmark, push=not self._bookmark.is_extra)
        else:
            self._write(fragment, bookmark)
        if has_dialog and not bookmark.is_extra:
            self._write(fragment, bookmark._replace(is_extra=True), push=True)

    def _write(self, fragment: str, bookmark: Bookmark, *, push: bool = False) -> None:
        if (fragment, bookmark) != (self._fragment, self._bookmark):
            text = f"{bookmark.saved}\t{json.dumps(bookmark[1:])}"
            self._platform.set_address(fragment, text, push=push)
        self._fragment, self._bookmark = fragment, bookmark
