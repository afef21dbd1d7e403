"""The opening books, each fetched when it is first wanted."""

import zlib
from collections.abc import Callable
from contextlib import suppress

from spiralshell.engine.book import Book, book_name, read_book
from spiralshell.games import Game
from spiralshell.web.seams.platform import Platform


class Books:
    def __init__(
        self,
        platform: Platform,
        run: Callable[[Callable[[], object]], None],
        visit: Callable[[], int],
    ) -> None:
        """`visit` changes with the screen."""
        self._platform, self._run, self._visit = platform, run, visit
        self._books: dict[str | None, Book] = {}  # by name
        self._waiting: dict[str | None, list[tuple[int, Callable[[], object]]]] = {}

    def of(self, game: Game) -> Book:
        """Empty if these rules have none, or if it has not come."""
        return self._books.get(book_name(game.rules), {})

    def is_coming(self, game: Game) -> bool:
        return book_name(game.rules) in self._waiting

    def fetch(self, game: Game) -> None:
        def arrived(file: bytes | None) -> None:
            with suppress(zlib.error):
                self._books[name] = read_book(file or b"")
            for visit, then in self._waiting.pop(name):
                if visit == self._visit():
                    then()

        name = book_name(game.rules)
        if name and not (self.of(game) or self.is_coming(game)):
            self._waiting[name] = []
            self._platform.fetch_data(
                f"engine/{name}", lambda file: self._run(lambda: arrived(file))
            )

    def wait(self, game: Game, then: Callable[[], object]) -> None:
        """Until it has come or failed. Leaving the screen ends the wait."""
        if self.is_coming(game):
            self._waiting[book_name(game.rules)].append((self._visit(), then))
        else:
            then()
