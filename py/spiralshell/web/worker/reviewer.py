"""The page's one way to a game's review."""

from collections.abc import Callable
from functools import lru_cache

from spiralshell.games import Game
from spiralshell.storage import reviewing
from spiralshell.storage.saved_game import SavedGame
from spiralshell.storage.storage import Storage
from spiralshell.study.verdicts import Review, judge
from spiralshell.web.worker.appraiser import Appraiser


class Reviewer:
    def __init__(self, storage: Storage, appraiser: Appraiser) -> None:
        self._storage, self._appraiser = storage, appraiser
        self._judged = lru_cache(1)(lambda game, _: judge(game, appraiser.looks.of(game)))

    def of(self, game: Game) -> Review:
        """So far. It asks for nothing."""
        return self._judged(game, self._appraiser.looks.of(game).count(None))

    def ask(
        self, game: Game, saved: SavedGame | None = None, then: Callable[[], object] = lambda: None
    ) -> None:
        """The page is redrawn as the review fills. A `saved` game's players get its mistakes."""

        def finished() -> None:
            if saved:
                reviewing.file_review(self._storage, saved, self.of(game))
            then()

        self._appraiser.look_through(game, finished)
