"""The files that the page hands to the player."""

import re
from datetime import date
from typing import TYPE_CHECKING

from spiralshell.formats.records import write_record
from spiralshell.formats.stored.as_records import to_record
from spiralshell.formats.stored.backup import write_backup
from spiralshell.formats.stored.saved_game import SavedGame
from spiralshell.games import Game
from spiralshell.language import say
from spiralshell.web.play.players import player_names
from spiralshell.web.views.drawing import diagram
from spiralshell.web.views.picture import picture_of

if TYPE_CHECKING:
    from spiralshell.web.app import App

_LONGEST_STEM = 50


def file_name(app: "App", words: str, extension: str) -> str:
    """Only letters and digits of the player's words get in, so no file system can misread it."""
    stem = "-".join(re.findall(r"[^\W_]+", words))[:_LONGEST_STEM]
    today = date.fromtimestamp(app.platform.now()).isoformat()
    return f"{stem or 'spiralshell'}-{today}.{extension}"


def record_text(saved: SavedGame) -> str:
    return write_record(to_record(saved, player_names(saved)))


def download_record(app: "App", saved: SavedGame) -> None:
    name = file_name(app, saved.title or saved.variant, "pgn")
    app.platform.download(name, record_text(saved), "application/x-chess-pgn")


def download_picture(app: "App", saved: SavedGame, game: Game, extension: str) -> None:
    title = "".join(filter(str.isprintable, saved.title)) or say(game.rules.title)
    svg = str(diagram(picture_of(game), f"{title}: {game.position}"))
    name = file_name(app, saved.title or saved.variant, extension)
    if extension == "png":
        app.platform.download_as_png(name, svg)
    else:
        app.platform.download(name, svg, "image/svg+xml")


def download_backup(app: "App") -> None:
    name = file_name(app, "spiralshell backup", "json")
    app.platform.download(name, write_backup(app.shelf), "application/json")
