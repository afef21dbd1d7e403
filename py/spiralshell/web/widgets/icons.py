"""Line icons on a 24 by 24 grid."""

import htpy as h
from markupsafe import Markup

from spiralshell.web.widgets.cache import cached_view

_PATHS = {
    "analysis": "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5 21 21",
    "back": "M15 5 8 12l7 7",
    "book": "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
    "check": "M4 13l5 5L20 6",
    "close": "M6 6l12 12M18 6 6 18",
    "copy": "M9 9h11v11H9zM5 15H4V4h11v1",
    "download": "M12 3v12M7 10l5 5 5-5M4 20h16",
    "draw": "M5 9h14M5 15h14",
    "edit": "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
    "eye": "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
    "first": "M18 5l-7 7 7 7M6 5v14",
    "flag": "M5 21V4h14l-3 4.5 3 4.5H5",
    "forward": "M9 5l7 7-7 7",
    "graph": "M3 4v16h18M7 15l4-6 4 4 5-7",
    "help": "M8 8a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3.5M12 19.5v.01",
    "hint": "M9 17c0-3-3-4-3-8a6 6 0 1 1 12 0c0 4-3 5-3 8zM10 21h4",
    "keyboard": "M2 6h20v12H2zM6 10h1M11.5 10h1M17 10h1M8 14h8",
    "last": "M6 5l7 7-7 7M18 5v14",
    "learn": "M2 9l10-5 10 5-10 5zM6 11.5V17c3 3 9 3 12 0v-5.5",
    "lock": "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
    "me": "M8 7.5a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4 21c0-8 16-8 16 0",
    "minus": "M5 12h14",
    "more": "M4 12a1 1 0 1 0 0-.01M11 12a1 1 0 1 0 0-.01M18 12a1 1 0 1 0 0-.01",
    "pause": "M8 5v14M16 5v14",
    "people": "M5 8a3 3 0 1 0 0-.01M2 20c0-7 12-7 12 0M15 5a3 3 0 0 1 0 6M17 15q5 0 5 5",
    "play": "M7 4l13 8-13 8z",
    "plus": "M12 5v14M5 12h14",
    "print": "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
    "promote": "M12 20V5M6 11l6-6 6 6",
    "puzzle": "M4 8h5a3 3 0 1 1 4 0h4v4a3 3 0 1 1 0 4v4H4z",
    "rematch": "M20 12a8 8 0 1 1-3-6.2M18 2v5h-5",
    "send": "M21 3 3 10l7 4 4 7zM10 14 21 3",
    "settings": "M4 7h16M4 17h16M9 4v6M15 14v6",
    "share": "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
    "star": "M12 2.5l3 6.3 6.8.9-5 4.8 1.3 6.8-6.1-3.3-6.1 3.3 1.3-6.8-5-4.8 6.8-.9z",
    "trash": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
    "turn": "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
    "undo": "M8 4 3 9l5 5M3 9h11a6 6 0 0 1 0 12h-3",
    "upload": "M12 16V4M7 9l5-5 5 5M4 20h16",
}


def icon(name: str) -> Markup:
    return line_icon(_PATHS[name])


@cached_view(128)
def line_icon(path: str) -> Markup:
    return Markup(h.svg(".icon", viewBox="0 0 24 24", aria_hidden="true")[h.path(d=path)])
