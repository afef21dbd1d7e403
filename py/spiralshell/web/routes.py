"""From an address to a screen. Games use the public link format; other screens add `page`."""

from importlib import import_module
from typing import TYPE_CHECKING

from spiralshell.errors import SpiralShellError
from spiralshell.formats.links import NO_GAME, LinkError, read_fields
from spiralshell.web.play import opening
from spiralshell.web.requests import Request
from spiralshell.web.screen import Screen

if TYPE_CHECKING:
    from spiralshell.web.app import App

# Each module has `open_page(app, request)` and is imported when first opened.
_PAGES = {
    "games": "library.screen",
    "learn": "study.learn",
    "lesson": "study.lesson",
    "puzzle": "study.puzzle",
    "guide": "study.guide",
    "annotated": "study.annotated",
    "print": "study.print_out",
    "analysis": "study.analysis",
    "review": "study.review",
    "editor": "study.editor",
}


def screen_for(app: "App", fragment: str, game_id: str) -> Screen:
    """An address that cannot be opened is explained, over the game last played."""
    try:
        fields = read_fields(fragment)
        if module := _PAGES.get(fields.get("page", "")):
            page = import_module(f"spiralshell.web.{module}")
            screen: Screen = page.open_page(app, Request(fragment, fields, game_id))
            return screen
        if "game" in fields:
            return opening.from_link(app, fragment, game_id)
        if fields:
            raise LinkError(NO_GAME)
    except SpiralShellError as error:
        app.complain(error)
    return opening.resume(app, app.last_opened.get("game", ""))
