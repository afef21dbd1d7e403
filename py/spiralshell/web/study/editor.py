"""Setting up a position."""

import json
from typing import TYPE_CHECKING

import htpy as h

from spiralshell.errors import InvalidPosition
from spiralshell.formats.links import Link
from spiralshell.games import Game, Position, rules_for
from spiralshell.language import explain, say, tr
from spiralshell.web import narration
from spiralshell.web.cell_screen import CellScreen
from spiralshell.web.requests import Request, page_link
from spiralshell.web.screen import Screen
from spiralshell.web.views.board import live_board
from spiralshell.web.views.picture import Picture
from spiralshell.web.views.seat import token
from spiralshell.web.views.stage import layout
from spiralshell.web.views.widgets import button, choices, game_choices

if TYPE_CHECKING:
    from spiralshell.web.app import App

_LONGEST_POSITION = 2000


def open_page(app: "App", request: Request) -> Screen:
    return Editor(app, app.read_link(request.fragment).game)


class Editor(CellScreen):
    section = "analysis"

    def __init__(self, app: "App", game: Game) -> None:
        super().__init__(app)
        self._take(game.variant, game.position)

    def _take(self, variant: str, position: Position) -> None:
        rules = self._rules = rules_for(variant)
        self._position = position  # the last that was possible
        self._problem: InvalidPosition | None = None
        self._pieces = rules.pieces(position)
        self._hands = {side: rules.in_hand(position, side) for side in rules.sides}
        self._turn, self._brush = position.turn, rules.sides[0]

    def _check(self) -> None:
        try:
            self._position = self._rules.set_up(self._pieces, self._turn, self._hands)
            self._problem = None
        except InvalidPosition as problem:
            self._problem = problem

    @property
    def _game(self) -> Game:
        return Game(self._rules.variant, str(self._position))

    @property
    def game_name(self) -> str:
        return self._rules.name

    def title(self) -> str:
        return tr("Set up a position")

    def fragment(self) -> str:
        return page_link("editor", Link(self._game))

    def on_tap(self, cell: str) -> None:
        """A piece comes from its side's hand while that has any."""
        self.cursor = cell
        if self._pieces.pop(cell, None) != self._brush:
            self._pieces[cell] = self._brush
            self._hands[self._brush] = max(0, self._hands[self._brush] - 1)
        self._check()

    def on_choose(self, choice: str) -> None:
        name, _, value = choice.partition("=")
        if name == "game":
            self._take(value, rules_for(value).start)
        elif name == "brush":
            self._brush = value
        else:
            self._turn = value
            self._check()

    def on_hand(self, change: str) -> None:
        side, step = change.split()
        self._hands[side] += int(step)
        self._check()

    def on_clear(self, _: str) -> None:
        self._pieces = {}
        self._check()

    def on_reset(self, _: str) -> None:
        self._take(self._rules.variant, self._rules.start)

    def on_read_text(self, form: str) -> None:
        text = json.loads(form)["position"]
        self._take(self._rules.variant, self._rules.read_position(text))

    def on_analyse(self, _: str) -> None:
        self.app.open(page_link("analysis", Link(self._game)))

    def on_play_on(self, _: str) -> None:
        self.app.open_dialog("play.new_game", self._game)

    def view(self) -> h.Node:
        rules, problem, game = self._rules, self._problem, self._game
        picture = Picture(rules, rules.start if problem else self._position, self._pieces)
        if problem:
            message = h.p(".refusal", role="alert")[explain(problem)]
        elif game.result:
            message = h.p(".remark")[narration.status(game, game.result)]
        else:
            message = h.p(".advice")[tr("Tap the board to add or remove a piece.")]
        is_playable = not (problem or game.result)
        controls = [
            button(tr("Clear"), "clear", symbol="trash"),
            button(tr("Reset"), "reset", symbol="undo"),
            button(tr("Analyse"), "analyse", symbol="analysis", enabled=not problem),
            button(tr("Play"), "play_on", symbol="play", enabled=is_playable),
        ]
        board = live_board(picture, self._position, game.result, self.cursor)
        return layout(
            self,
            board,
            [None, None],
            self.title(),
            message,
            self._panel(),
            controls,
            "study seatless",
        )

    def _panel(self) -> h.Node:
        rules = self._rules
        sides: dict[str, h.Node] = {
            side: [token(rules.name, side), say(name)] for side, name in rules.side_names.items()
        }
        text = "" if self._problem else str(self._position)
        return [
            choices(tr("Piece to add"), "brush", sides, self._brush),
            not rules.taken_pieces_return and [self._hand(side) for side in rules.sides],
            choices(tr("Who moves"), "turn", sides, self._turn),
            h.form("#position-text.annotate", data_submit="read_text")[
                h.input(
                    id=f"position-{hash(text)}",
                    type="text",
                    name="position",
                    value=text,
                    maxlength=_LONGEST_POSITION,
                    aria_label=tr("The position as text"),
                    autocapitalize="off",
                    spellcheck="false",
                    data_draft=True,
                ),
                h.button(type="submit")[tr("Set")],
            ],
            game_choices(rules),
        ]

    def _hand(self, side: str) -> h.Element:
        count, name = self._hands[side], self._rules.side_names[side]
        fewer, more = (
            tr("{side}: one fewer in hand", side=name),
            tr("{side}: one more in hand", side=name),
        )
        return h.div(".row.hand-count")[
            token(self._rules.name, side),
            h.span(aria_live="polite")[narration.in_hand(count)],
            button(fewer, "hand", f"{side} -1", symbol="minus", style="bare", enabled=count > 0),
            button(more, "hand", f"{side} 1", symbol="plus", style="bare"),
        ]
