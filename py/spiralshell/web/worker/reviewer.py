"""The page's one way to a game's review."""

from collections.abc import Callable
from functools import lru_cache

from spiralshell.games import Game
from spiralshell.storage import reviewing
from spiralshell.storage.saved_game import SavedGame
from spiralshell.storage.storage import Storage
from spiralshell.study.book_lines import trail
from spiralshell.study.verdicts import Review, judge
from spiralshell.web.worker.appraiser import Appraiser
from spiralshell.web.worker.books import Books


class Reviewer:
    def __init__(self, storage: Storage, appraiser: Appraiser, books: Books) -> None:
        self._storage, self._appraiser, self.books = storage, appraiser, books
        self._trail = lru_cache(1)(lambda game, _: trail(books.of(game), game))
        self._judged = lru_cache(1)(
            lambda game, steps, _: judge(game, appraiser.looks.of(game), steps)
        )

    def of(self, game: Game) -> Review:
        """So far. It asks for nothing, and says nothing that the book might take back."""
        if self.books.is_coming(game):
            return judge(game, [None])
        steps = self._trail(game, bool(self.books.of(game)))
        return self._judged(game, steps, self._appraiser.looks.of(game).count(None))

    def ask(
        self, game: Game, saved: SavedGame | None = None, then: Callable[[], object] = lambda: None
    ) -> None:
        """The page is redrawn as the review fills. A `saved` game's players get its mistakes."""

        def finished() -> None:
            if saved:
                reviewing.file_review(self._storage, saved, self.of(game))
            then()

        self.books.fetch(game)
        self._appraiser.look_through(game, lambda: self.books.wait(game, finished))
