"""The page as it looks before Python has started. The build writes it into `index.html`.

`js/poster.js` puts the pieces on it, with the facts and the shapes in each game's template. They
are the live board's own, so that it can take them over.
"""

import json

import htpy as h
from markupsafe import Markup

from spiralshell import language
from spiralshell.games import Game, all_games, rules_for
from spiralshell.games.look import PALETTES, BoardStyle, look_for
from spiralshell.language import tr
from spiralshell.study.rulebook import rulebook_for
from spiralshell.web.board import markers
from spiralshell.web.board.drawing import FONT, VIEW_BOX, backdrop, live_backdrop, stone
from spiralshell.web.board.elements import empty_board
from spiralshell.web.shell import frame
from spiralshell.web.widgets import logo
from spiralshell.web.widgets.icons import icon
from spiralshell.web.widgets.seat import token


def loading_messages() -> dict[str, str]:
    """What the scripts that run without Python may have to say."""
    names = {
        f"{name}:{side}": tr(side_name)
        for name, game in all_games().items()
        for side, side_name in game.side_names.items()
    }
    turns = {f"{key}:turn": tr("{side} to move", side=name) for key, name in names.items()}
    return {
        **turns,
        **names,
        "yours": tr("Your turn"),
        "pending": tr("Your move will be played in a moment, if the rules allow it."),
        "downloading": tr("Downloading the game…"),
        "starting": tr("Starting…"),
        "stopped": tr("The game cannot start."),
        "wasm": tr("This browser has no WebAssembly, or it is turned off. Try a recent browser."),
        "old": tr("This browser is too old for the game. Update it, or try another one."),
        "download": tr("A download failed. Check your connection."),
        "stalled": tr("Nothing has arrived for a while. Check your connection."),
        "type": tr("This site is not set up right: it must send .wasm files as application/wasm."),
        "refused": tr("This browser could not load the game. Close other tabs, or update it."),
        "crash": tr("Something went wrong while starting."),
        "died": tr("The game has stopped working. What was saved is still there."),
        "retry": tr("Try again"),
        "file": tr(
            "This page was opened as a file. It needs a web server: run “spiralshell play”, "
            "or put the folder on any web host."
        ),
    }


def poster() -> str:
    page = h.div("#app")[
        h.header("#header.poster")[frame.brand()],
        h.main("#stage.play")[
            h.h1(".unseen")[logo.NAME],
            h.div(".seat.far"),
            h.div(".board-frame")[h.svg("#board", viewBox=VIEW_BOX, aria_hidden="true")],
            h.div(".seats")[h.div(".seat.near")],
            h.div(".panel")[
                h.p("#status", role="status"),
                h.p("#loading.note"),
                h.progress(value=0),
                h.noscript[h.p(".refusal")[tr("This page needs JavaScript to be turned on.")]],
            ],
        ],
        map(_template, all_games()),
    ]
    return str(page)


def early_rules() -> str:
    """In the current language. It stands outside the app, so that a reader is not interrupted."""

    def rules_of(name: str) -> h.Element:
        sections = [each for each in rulebook_for(name).sections if not each.is_question]
        return h.details(".early-rules", data_game=name, lang=language.current(), hidden=True)[
            h.summary[
                h.b[tr("Rules")], " ", tr(rules_for(name).tagline), icon("help"), icon("close")
            ],
            [h.p[h.b[tr(section.title)], " ", tr(section.text)] for section in sections],
        ]

    return str(h.fragment[map(rules_of, all_games())])


def _template(name: str) -> h.Element:
    game, look = Game(name), look_for(name)
    rules = game.rules
    facts = {
        "sides": rules.sides,
        "start": rules.pieces(game.position),
        "starterOption": next((o.name for o in rules.options if o.picks_starter), None),
        "goals": look.goal_cells,
        "centres": look.centres,
    }
    cell = rules.cells[0]  # the script puts each copy in its place
    shapes = [
        *(stone(name, cell, side, "live") for side in rules.sides),
        markers.pending(name, cell),
    ]
    return h.template(data_game=name, data_facts=json.dumps(facts))[
        h.svg("#board", viewBox=VIEW_BOX, font_family=FONT, aria_hidden="true")[
            empty_board(name, live_backdrop(rules, False, BoardStyle.ILLUSTRATED))
        ],
        h.svg[map(Markup, shapes)],
        h.svg[(h.g(data_style=style)[backdrop(rules, False, style)] for style in PALETTES)],
        (
            h.div(id=side)[h.span("#face-near")[token(name, side)], h.span(".name")]
            for side in rules.sides
        ),
    ]
