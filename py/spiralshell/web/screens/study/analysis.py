"""The depth of the study board: moving about the tree, writing in it, and asking the engine."""

from collections.abc import Sequence

import htpy as h

from spiralshell.formats.links import Link
from spiralshell.formats.records import Node
from spiralshell.formats.records.display import (
    PENS,
    Drawing,
    Pen,
    drawings_in,
    shown_comment,
    with_comment,
    with_drawing,
)
from spiralshell.games import Game, Move
from spiralshell.language import tr
from spiralshell.phrases import Phrase
from spiralshell.storage.forks import shared_length
from spiralshell.storage.notes import along
from spiralshell.storage.settings import Help
from spiralshell.storage.storage import Storage
from spiralshell.study.verdicts import GRADE_MARKS, Verdict
from spiralshell.web.board.controller import FINISH_SKETCH, SKETCH, BoardController
from spiralshell.web.board.picture import Arrow, Picture
from spiralshell.web.board.threats import with_threats
from spiralshell.web.dialogs.confirm import Confirm
from spiralshell.web.dialogs.more import More
from spiralshell.web.dialogs.new_game import NewGame
from spiralshell.web.screens.study import graph, tree, view
from spiralshell.web.screens.study.advisor import Advisor
from spiralshell.web.screens.study.book import BookPanel
from spiralshell.web.screens.study.source import Source
from spiralshell.web.seams import commands
from spiralshell.web.seams.actions import on
from spiralshell.web.seams.routes import Page, Route
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets.seat import PlayerBar
from spiralshell.web.worker.client import EngineClient
from spiralshell.web.worker.reviewer import Reviewer

_SECONDS_BEFORE_SAVING = 0.4


class Analysis:
    def __init__(
        self,
        ui: Ui,
        storage: Storage,
        engine: EngineClient,
        reviewer: Reviewer,
        route: Route,
        source: Source,
    ) -> None:
        self._ui, self._storage, self._reviewer, self._source = ui, storage, reviewer, source
        line = route.link.game if route.link else source.session.game
        is_analysis = route.page is Page.ANALYSIS
        self._read_tree()
        self._node = along(self._root, route.moment_in(line, line.ply * is_analysis))[-1]
        self.board = BoardController(ui, self._node.game, self._play)
        self.board.decorate = self._decorate
        self.book = BookPanel(storage, reviewer.books, line)
        self.advisor = Advisor(ui, engine, self.board, self.book, is_analysis)
        own = self, self.advisor, self.book, self.board, self.board.cursor
        self.components = [*own, *source.components]
        self._pen: Pen = PENS[0]
        self._sketch: tuple[str, ...] = ()  # still under the finger
        self._is_edited = False
        self._explained: tuple[Verdict | None, Phrase | None] = None, None

    def _read_tree(self) -> None:
        self._root = self._source.record.root
        self._entries = tree.in_reading_order(self._root)
        self._played = along(self._root, self._source.session.game)

    def route(self) -> Route:
        is_played = self._node in self._played
        end = self._played[-1] if is_played else self._node.main_line()[-1]
        return self._source.route(end.game, self._node.game.ply)

    @property
    def _verdicts(self) -> dict[Node, Verdict]:
        verdicts, played = self._reviewer.of(self._source.session.game).verdicts, self._played
        return {played[each.ply]: each for each in verdicts if each.ply < len(played)}

    @property
    def _why(self) -> Phrase | None:
        """What was wrong with the move on show. It takes a search, so it is kept."""
        if (verdict := self._verdicts.get(self._node)) != self._explained[0]:
            self._explained = verdict, verdict and verdict.explain()
        return self._explained[1]

    def render(self, title: str, bars: Sequence[PlayerBar], side: str) -> h.Node:
        node, source, verdicts = self._node, self._source, self._verdicts
        line, review = source.session.game, self._reviewer.of(source.session.game)
        result = source.session.result if node.game == line else node.game.result
        marks = {each: GRADE_MARKS[verdict.grade] for each, verdict in verdicts.items()}
        parting = shared_length(line.moves, node.game.moves)
        return view.analysis(
            self.board.state(),
            title,
            node,
            [bar._replace(is_to_move=bar.side == node.game.turn) for bar in bars],
            status=view.status(node.game, result, verdicts.get(node)),
            engine=self.advisor.render(),
            finding=view.finding(verdicts[node], why) if (why := self._why) else None,
            heading=source.heading(),
            panel=[self.book.render(node.game, review), graph.tally(line, review)],
            moves=[
                tree.tree_view(self._entries, node, marks),
                graph.graph(line, review, parting, side),
            ],
            is_engine_on=self.advisor.is_on,
            review=review,
            is_saved=source.is_stored and not self._is_edited,
        )

    def _decorate(self, picture: Picture) -> Picture:
        node = self._node
        picture = self.advisor.drawn_on(picture._replace(labelled=True))  # the moves name cells
        drawings = drawings_in(node.comment, node.game.rules.cells)
        drawings += [Drawing(self._sketch, self._pen)] * bool(self._sketch)
        picture = picture._replace(arrows=(*picture.arrows, *(Arrow(*each) for each in drawings)))
        if (cell := str(self._why and self._why.values.get("cell"))) in picture.pieces:
            picture = picture._replace(dangers=(cell,))
        shows_threats = self._ui.settings.help is Help.ALWAYS and not self.board.held
        return with_threats(picture, node.game) if shows_threats else picture

    # Moving about.

    def _visit(self, node: Node) -> None:
        if node is not self._node:
            self._node = node
            self.board.show(node.game)
            self.advisor.think()
            said = self._ui.announcement, self._why and tr(self._why), shown_comment(node.comment)
            self._ui.announce(" ".join(words.strip() for words in said if words))

    def show_ply(self, ply: int) -> None:
        """Of the game as it was played."""
        self._visit(self._played[min(ply, len(self._played) - 1)])

    @on(commands.BACK)
    def back(self) -> None:
        if not self.board.undo_half_move():
            self._visit(self._node.parent or self._node)

    @on(commands.FORWARD)
    def forward(self) -> None:
        self._visit(next(iter(self._node.children), self._node))

    @on(commands.FIRST)
    def first(self) -> None:
        self._visit(self._root)

    @on(commands.LAST)
    def last(self) -> None:
        self._visit(self._node.main_line()[-1])

    @on(commands.JUMP)
    def jump(self, index: int) -> None:
        self._visit(self._entries[index].node)

    @on(view.NEXT_MISTAKE)
    def next_mistake(self) -> None:
        if nodes := list(self._verdicts):
            self._visit(next((n for n in nodes if n.game.ply > self._node.game.ply), nodes[0]))

    # Writing.

    def _play(self, move: Move) -> None:
        self._visit(self._add(self._node, [move.text]))

    def _add(self, node: Node, moves: list[str]) -> Node:
        """The first of them."""
        line = [node]
        for move in moves:
            line.append(line[-1].add(move))
        if not any(entry.node is line[-1] for entry in self._entries):
            self._changed()
        return line[1]

    @on(view.SHOW_BETTER)
    def show_better(self) -> None:
        if (verdict := self._verdicts.get(self._node)) and self._node.parent:
            self._visit(self._add(self._node.parent, verdict.best["line"]))

    @on(view.PROMOTE)
    def promote(self) -> None:
        self._node.promote()
        self._changed()

    @on(view.ASK_TO_PRUNE)
    def ask_to_prune(self) -> None:
        if not (self._node.children or self._node.comment):
            self.prune()
            return
        question = tr("Delete this move and all that follows it?")
        self._ui.open(Confirm(question, {tr("Delete"): view.PRUNE}, tr("Cancel")))

    @on(view.PRUNE)
    def prune(self) -> None:
        if parent := self._node.parent:
            self._node.remove()
            self._changed()
            self._visit(parent)

    @on(view.COMMENT)
    def comment(self, text: str) -> None:
        self._node.comment = with_comment(self._node.comment, text.strip())
        self._changed()

    @on(view.CHOOSE_PEN)
    def choose_pen(self, pen: str) -> None:
        self._pen = next(each for each in PENS if each == pen)

    @on(SKETCH)
    def sketch(self, cells: list[str]) -> None:
        self._sketch = tuple(dict.fromkeys(cells))

    @on(FINISH_SKETCH)
    def finish_sketch(self) -> None:
        node, cells, self._sketch = self._node, self._sketch, ()
        if cells:
            drawing = Drawing(cells, self._pen)
            node.comment = with_drawing(node.comment, drawing, node.game.rules.cells)
            self._changed()

    def _changed(self) -> None:
        self._read_tree()
        self._is_edited = True
        self._ui.set_timer("save", _SECONDS_BEFORE_SAVING, self.save)

    def save(self) -> None:
        if self._is_edited:
            self._source.save()
            self._is_edited = False
            self.catch_up()

    def catch_up(self) -> None:
        self._source.catch_up()
        if self._source.record.root is not self._root:
            self._read_tree()
            self._visit(along(self._root, self._node.game)[-1])

    # Leaving.

    @on(view.SHOW_MORE)
    def show_more(self) -> None:
        node = self._node
        is_aside = node not in self._root.main_line()
        can_prune = bool(node.parent) and not (self._source.game and node in self._played)
        facts = is_aside, can_prune, bool(self._source.session.game.ply)
        self._ui.open(More(lambda: view.tools(self.board.state(), self._pen, *facts)))

    @on(view.EDIT)
    def edit(self) -> None:
        game = self.board.game
        self._ui.go(Route(Page.EDITOR, link=Link(Game(game.variant, str(game.position)))))

    @on(commands.PLAY_ON)
    def play_on(self) -> None:
        self._ui.open(NewGame(self._ui, self._storage, self.board.game, plays_on=True))

    @on(commands.SHARE)
    def share(self) -> None:
        self.save()
        self._ui.open(self._source.share(self._ui, self.board.game))
