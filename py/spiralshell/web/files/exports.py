"""The files that the page hands to the player."""

import re
from datetime import date

from spiralshell.formats.records import write_record
from spiralshell.games import Game
from spiralshell.games.look import BoardStyle
from spiralshell.language import tr
from spiralshell.storage.as_records import to_record
from spiralshell.storage.saved_game import SavedGame
from spiralshell.web.board.drawing import diagram
from spiralshell.web.board.picture import picture_of
from spiralshell.web.seams.platform import Platform
from spiralshell.web.widgets.narration import record_names

_LONGEST_STEM = 50
_MEDIA_TYPES = {
    "pgn": "application/x-chess-pgn",
    "svg": "image/svg+xml",
    "json": "application/json",
    "txt": "text/plain",
}


def file_name(platform: Platform, words: str, extension: str) -> str:
    """Only letters and digits of the player's words get into it."""
    stem = "-".join(re.findall(r"[^\W_]+", words))[:_LONGEST_STEM] or "spiralshell"
    return f"{stem}-{date.fromtimestamp(platform.now()).isoformat()}.{extension}"


def download(platform: Platform, words: str, extension: str, text: str) -> None:
    name = file_name(platform, words, extension)
    if extension == "png":
        platform.download_as_png(name, text)
    else:
        platform.download(name, text, _MEDIA_TYPES[extension])


def record_text(saved: SavedGame) -> str:
    return write_record(to_record(saved, record_names(saved.seats)))


def download_record(platform: Platform, saved: SavedGame, notes: SavedGame | None = None) -> None:
    """Notes whose main line is not the game as it was played follow it, as a second record."""
    games = [saved, notes] if notes else [saved]
    if notes and notes.play == saved.play:
        games = [saved._replace(record=notes.record)]
    download(platform, saved.title or saved.variant, "pgn", "\n".join(map(record_text, games)))


def download_picture(
    platform: Platform, saved: SavedGame, game: Game, extension: str, style: BoardStyle
) -> None:
    title = "".join(filter(str.isprintable, saved.title)) or tr(game.rules.title)
    svg = str(diagram(picture_of(game)._replace(style=style), f"{title}: {game.position}"))
    download(platform, saved.title or saved.variant, extension, svg)
