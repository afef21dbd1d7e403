"""The opening book beside the board: its moves, and how the player's own games went after them."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

import htpy as h

from spiralshell.engine.book import book_name
from spiralshell.engine.chances import Chances
from spiralshell.games import Game, Move, move_number, rules_for
from spiralshell.language import tr, trn
from spiralshell.storage import reviewing
from spiralshell.storage.storage import Storage
from spiralshell.study.book_lines import Listing, Results, Row, listing
from spiralshell.study.openings import opening_of
from spiralshell.study.verdicts import Review
from spiralshell.web.screens.study import evaluation
from spiralshell.web.screens.study.graph import SHOW_PLY
from spiralshell.web.seams.actions import Action, on
from spiralshell.web.seams.routes import Page, Route, write_route
from spiralshell.web.widgets import narration
from spiralshell.web.widgets.controls import acting, button
from spiralshell.web.widgets.icons import icon
from spiralshell.web.widgets.seat import token
from spiralshell.web.worker.books import Books

_FETCH = Action("fetch_book")
_GAMES_COUNTED = 500  # the player's latest


class BookPanel:
    def __init__(self, storage: Storage, books: Books, line: Game) -> None:
        self._storage, self._books, self._line = storage, books, line
        self._listing = lru_cache(1)(lambda game: listing(books.of(line), game))

    @on(_FETCH)
    def fetch(self) -> None:
        self._books.fetch(self._line)

    def listing(self, game: Game) -> Listing | None:
        return self._listing(game) if self._books.of(game) else None

    @cached_property
    def _results(self) -> Results:
        results, name = Results(self._books.of(self._line)), book_name(self._line.rules)
        for saved in self._storage.library.games()[:_GAMES_COUNTED]:
            rules = rules_for(saved.variant)
            counts = saved.is_final and not saved.start and book_name(rules) == name
            if counts and (side := reviewing.own_side(self._storage, saved)):
                score = 0.5 if saved.result == "draw" else float(saved.result == side)
                results.add(rules, saved.moves.split(), side, score)
        return results

    def render(self, game: Game, review: Review) -> h.Node:
        """A position that was set up has a book only if it happens to be in it."""
        found = self.listing(game)
        if not (found or game.start == game.rules.start):
            return None
        first, second = (token(game.rules.name, side) for side in game.rules.sides)
        return h.section("#book")[
            h.header[
                h.h3[icon("book"), _heading(game)],
                found and h.div(aria_hidden="true")[first, tr("Draw"), second],
            ],
            departure(review),
            self._table(game, found.rows) if found else self._absence(game),
        ]

    def _absence(self, game: Game) -> h.Node:
        if not book_name(game.rules):
            rough = tr("Without it, early estimates are rough.")
            return h.p(".note")[tr("The book does not cover these rule options."), " ", rough]
        if self._books.of(game):
            return h.p(".note")[tr("This position is not in the book.")]
        failed = tr("The book could not be downloaded.")
        again = button(tr("Try again"), _FETCH, style="small")
        return not self._books.is_coming(game) and h.p(".note")[failed, " ", again]

    def _table(self, game: Game, rows: Sequence[Row]) -> h.Node:
        """Moves with the same figures share a bar."""
        groups: list[tuple[Chances, list[Move]]] = []
        for moves, chances in rows:
            if not groups or groups[-1][0].percents != chances.percents:
                groups.append((chances, []))
            groups[-1][1].append(moves[0])
        for _, alike in groups:
            alike.sort(key=lambda move: [*map(game.rules.cells.index, move.cells)])
        first, second = (narration.side_name(game, side) for side in game.rules.sides)
        has_own = any(any(self._results.after(game, moves[0])) for moves, _ in rows)
        notes = (
            tr(
                "Wins for {first}, draws, and wins for {second}, in %, in computer play.",
                first=first,
                second=second,
            ),
            has_own and tr("Beside a move: how your own games went after you played it."),
            any(len(moves) > 1 for moves, _ in rows)
            and tr("Moves that are the same by symmetry are listed once."),
        )
        return [
            h.ul[
                (
                    h.li[h.div[(self._move(game, move) for move in moves)], _bar(game, chances)]
                    for chances, moves in groups
                )
            ],
            h.p(".note")[" ".join(note for note in notes if note)],
        ]

    def _move(self, game: Game, move: Move) -> h.Element:
        own, follow = self._results.after(game, move), acting(evaluation.FOLLOW(move.text))
        return h.button(".small", type="button", data_move=move.text, translate="no", **follow)[
            move.text, any(own) and h.small[" ", _tally(*own)]
        ]


def _tally(won: int, drawn: int, lost: int) -> str:
    parts = (
        won and trn("{count} win", "{count} wins", won),
        drawn and trn("{count} draw", "{count} draws", drawn),
        lost and trn("{count} loss", "{count} losses", lost),
    )
    return ", ".join(part for part in parts if part)


def _heading(game: Game) -> h.Node:
    if not (opening := opening_of(game)):
        return tr("Opening book")
    study = write_route(Route(Page.STUDY, game.rules.name, id=opening.id))
    return h.a(href=study)[h.span(".unseen")[tr("Opening book"), " · "], tr(opening.name)]


def _bar(game: Game, chances: Chances) -> h.Element:
    return h.div(".shares", data_wdl=" ".join(map(str, chances.percents)))[
        h.span[evaluation.triple(game, chances)], evaluation.bar(game, chances)
    ]


def departure(review: Review) -> h.Node:
    """Where the game left the book, and whether that mattered.

    The book also lists tempting mistakes, and to play one is to leave it.
    """
    game, trail = review.game, review.trail
    if not (trail and review.is_complete):
        return None
    slips = [verdict.ply for verdict in review.verdicts if verdict.ply <= len(trail)]
    ply = min(slips, default=len(trail))
    if not slips and ply == game.ply and trail[-1].is_listed:
        return None
    side = narration.side_name(game, game.history[ply - 1].turn)
    number = move_number(ply, game.starter)[0]
    left = tr("{side} left the opening book at move {number}.", side=side, number=number)
    if slips:
        words = [left, tr("It mattered: the book has a better move.")]
    elif trail[-1].is_listed:
        words = [tr("The opening book ends at move {number}.", number=number)]
    else:
        words = [left, tr("That move did no real harm.")]
    show = button(tr("Show me"), SHOW_PLY(ply - 1), style="small")
    return h.p("#departure.note")[h.span[" ".join(words)], show]
