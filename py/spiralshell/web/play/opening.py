"""The ways into a game: resuming one, or opening a link."""

from contextlib import suppress
from typing import TYPE_CHECKING

from spiralshell.formats.stored.entries import StoredDataError
from spiralshell.formats.stored.saved_game import SavedGame
from spiralshell.games import Game, known_game
from spiralshell.web.play.screen import PlayScreen

if TYPE_CHECKING:
    from spiralshell.web.app import App


def resume(app: "App", game_name: str) -> PlayScreen:
    """The latest game of this kind, or else a new one against the computer."""
    game_name = known_game(game_name)
    try:
        if saved := app.library.load(app.last_opened.get(f"id:{game_name}", "")):
            return PlayScreen(app, saved, saved.replay())
    except StoredDataError as error:
        app.complain(error)
    game = Game(game_name)
    computer = game.rules.opponent(game.turn)
    terms = SavedGame("", game.variant, computer=computer, level=app.preferences.level)
    return PlayScreen(app, terms, game)


def from_link(app: "App", fragment: str, game_id: str) -> PlayScreen:
    """`game_id` is the saved game that this history entry showed, if it is being revisited."""
    with suppress(StoredDataError):
        if game_id and (saved := app.library.load(game_id)):
            return PlayScreen(app, saved, saved.replay())
    link = app.read_link(fragment)
    linked = SavedGame("", "", computer=link.computer, level=link.level)
    linked = linked.with_play(link.game, link.ending)
    saved = app.library.find_continued(linked)
    if not saved:
        return PlayScreen(app, linked, link.game)
    if saved.play != linked.play:
        saved = app.library.save(saved.with_play(link.game, link.ending), saved)
    return PlayScreen(app, saved, link.game)
