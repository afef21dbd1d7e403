"""The page as it looks before Python has started. The build writes it into `index.html`."""

import htpy as h

from spiralshell.games import Game, all_games
from spiralshell.language import tr
from spiralshell.web.views import frame, logo
from spiralshell.web.views.drawing import FONT, VIEW_BOX, drawing
from spiralshell.web.views.picture import picture_of


def loading_messages() -> dict[str, str]:
    """What `boot.js` may have to say."""
    return {
        "downloading": tr("Downloading the game…"),
        "starting": tr("Starting…"),
        "stopped": tr("The game cannot start."),
        "wasm": tr("This browser has no WebAssembly, or it is turned off. Try a recent browser."),
        "download": tr("A download failed. Check your connection, then reload the page."),
        "crash": tr(
            "Something went wrong while starting. Reload the page, or update your browser."
        ),
        "file": tr(
            "This page was opened as a file. It needs a web server: run “spiralshell play”, "
            "or put the folder on any web host."
        ),
    }


def poster() -> str:
    first, *others = all_games()
    page = h.div("#app")[
        h.header("#header.poster")[frame.brand()],
        h.main("#stage")[
            h.h1(".unseen")[logo.NAME],
            h.div(".seat.far"),
            h.div(".board-frame")[_board(first)],
            h.div(".seat.near"),
            h.div(".panel")[
                h.p("#status", role="status"),
                h.progress(value=0),
                h.noscript[h.p(".refusal")[tr("This page needs JavaScript to be turned on.")]],
            ],
            h.div(".controls"),
        ],
        (h.template(data_game=name)[_board(name)] for name in others),
    ]
    return str(page)


def _board(name: str) -> h.Element:
    shapes = drawing(picture_of(Game(name)))
    return h.svg("#board", viewBox=VIEW_BOX, font_family=FONT, aria_hidden="true")[shapes]
