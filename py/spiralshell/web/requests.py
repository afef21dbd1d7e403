"""The addresses of screens other than the game: a `page` field, beside any of a link's."""

from typing import NamedTuple

from spiralshell.formats.links import Link, write_link
from spiralshell.games import Game, known_game


class Request(NamedTuple):
    fragment: str
    fields: dict[str, str]
    game_id: str  # the saved game that goes with this address, if any

    @property
    def game_name(self) -> str:
        return known_game(self.fields.get("game", "").partition(",")[0])

    def moment_in(self, game: Game, default: int) -> Game:
        """The game after as many moves as the `ply` field says."""
        ply = self.fields.get("ply", "")
        is_number = ply.isascii() and ply.isdigit() and len(ply) < 6
        return game.history[min(int(ply) if is_number else default, game.ply)]


def page_link(page: str, link: Link, ply: int | None = None) -> str:
    return f"{write_link(link)}&page={page}" + ("" if ply is None else f"&ply={ply}")
