"""The opening book beside the board: its moves, and how the player's own games went after them."""

import zlib
from collections.abc import Sequence
from functools import cached_property

import htpy as h

from spiralshell.engine.book import Book, book_moves, book_name, read_book
from spiralshell.engine.chances import Chances
from spiralshell.engine.judgement import chances_at
from spiralshell.games import Game, Move, rules_for
from spiralshell.language import tr
from spiralshell.storage import reviewing
from spiralshell.storage.storage import Storage
from spiralshell.study.book_lines import Results, departure
from spiralshell.study.openings import opening_of
from spiralshell.study.verdicts import Review
from spiralshell.web.screens.study import evaluation
from spiralshell.web.screens.study.graph import SHOW_PLY
from spiralshell.web.seams.actions import Action, on
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets import narration
from spiralshell.web.widgets.controls import acting, button
from spiralshell.web.widgets.move_list import number_of

_FETCH = Action("fetch_book")
_GAMES_COUNTED = 500  # the player's latest

Row = tuple[tuple[Move, ...], Chances]  # moves that are alike by symmetry


class BookPanel:
    def __init__(self, ui: Ui, storage: Storage, variant: str) -> None:
        self._ui, self._storage, self._name = ui, storage, book_name(rules_for(variant))
        self._book: Book = {}
        self._has_failed = False
        self._listed: tuple[Game | None, list[Row]] = None, []
        self._departed: tuple[Game | None, int | None] = None, None

    @on(_FETCH)
    def fetch(self) -> None:
        def arrived(file: bytes | None) -> None:
            try:
                self._book = read_book(file or b"")
            except zlib.error:
                self._has_failed = True
            self._ui.redraw()

        self._has_failed = False
        if self._name and not self._book:
            self._ui.platform.fetch_data(f"engine/{self._name}", arrived)

    def rows(self, game: Game) -> list[Row]:
        if self._book and self._listed[0] is not game:
            found = book_moves(self._book, game)
            self._listed = game, [(moves, chances_at(game, score)) for moves, score in found]
        return self._listed[1]

    @cached_property
    def _results(self) -> Results:
        results = Results(self._book)
        for saved in self._storage.library.games()[:_GAMES_COUNTED]:
            rules = rules_for(saved.variant)
            counts = saved.is_final and not saved.start and book_name(rules) == self._name
            if counts and (side := reviewing.own_side(self._storage, saved)):
                score = 0.5 if saved.result == "draw" else float(saved.result == side)
                results.add(rules, saved.moves.split(), side, score)
        return results

    def render(self, game: Game, review: Review) -> h.Node:
        """A position that was set up has a book only if it happens to be in it."""
        rows, opening = self.rows(game), opening_of(game)
        if not (rows or game.start == game.rules.start):
            return None
        return h.section("#book")[
            h.h3[tr("Opening book"), opening and [" · ", tr(opening.name)]],
            self._table(game, rows) if rows else self._absence(),
            self._departure(review),
        ]

    def _absence(self) -> h.Node:
        if not self._name:
            return h.p(".note")[tr("The book does not cover these rule options.")]
        if self._has_failed:
            again = button(tr("Try again"), _FETCH, style="small")
            return h.p(".note")[tr("The book could not be downloaded."), " ", again]
        return bool(self._book) and h.p(".note")[tr("This position is not in the book.")]

    def _table(self, game: Game, rows: Sequence[Row]) -> h.Node:
        """Equal moves share a bar."""
        groups: list[tuple[Chances, list[Move]]] = []
        for moves, chances in rows:
            if not groups or groups[-1][0].expected - chances.expected > evaluation.EQUAL:
                groups.append((chances, []))
            groups[-1][1].append(moves[0])
        side = narration.side_name(game, game.turn)
        has_own = any(any(self._results.after(game, moves[0])) for moves, _ in rows)
        return [
            h.ul[
                (
                    h.li[h.div[(self._move(game, move) for move in moves)], _bar(game, chances)]
                    for chances, moves in groups
                )
            ],
            h.p(".note")[
                tr("Wins, draws and losses for {side}, in %, in computer play.", side=side)
            ],
            sum(len(moves) for moves, _ in rows) < len(game.legal_moves)
            and h.p(".note")[
                tr("This deep in the book, trust the computer more: it looks further.")
            ],
            has_own and h.p(".note")[tr("Beside a move: your own wins, draws and losses with it.")],
            any(len(moves) > 1 for moves, _ in rows)
            and h.p(".note")[tr("Moves that are the same by symmetry are listed once.")],
        ]

    def _move(self, game: Game, move: Move) -> h.Element:
        own, follow = self._results.after(game, move), acting(evaluation.FOLLOW(move.text))
        return h.button(".small", type="button", data_move=move.text, translate="no", **follow)[
            move.text, any(own) and h.small[" ", evaluation.triple(own)]
        ]

    def _departure(self, review: Review) -> h.Node:
        line = review.game
        if self._book and self._departed[0] is not line:
            self._departed = line, departure(self._book, line)
        if not (ply := self._departed[1]):
            return None
        after = line.history[ply]
        move = f"{number_of(after)} {after.last_move}"
        left = tr("The game left the book with {move}.", move=move)
        mattered = tr("That move did no real harm.") if review.is_complete else ""
        if any(verdict.ply == ply for verdict in review.verdicts):
            mattered = tr("There was a better move.")
        return h.p("#departure")[
            f"{left} {mattered} ", button(tr("Show me"), SHOW_PLY(ply - 1), style="small")
        ]


def _bar(game: Game, chances: Chances) -> h.Element:
    win, draw, loss = chances.percents
    return h.div(".shares", data_wdl=f"{win} {draw} {loss}")[
        h.span[evaluation.triple(chances.percents)], evaluation.bar(game, game.turn, chances)
    ]
