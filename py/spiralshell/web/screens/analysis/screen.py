"""What the analysis board does."""

import htpy as h

from spiralshell.formats.links import Link
from spiralshell.formats.records import Node
from spiralshell.formats.records.display import with_comment
from spiralshell.games import Game, Move
from spiralshell.language import tr
from spiralshell.storage.analysis import Analysis
from spiralshell.storage.game_entry import GAME
from spiralshell.storage.settings import Switch
from spiralshell.storage.storage import Storage
from spiralshell.web.board.controller import BoardController
from spiralshell.web.board.picture import Picture, arrow_for
from spiralshell.web.board.threats import with_threats
from spiralshell.web.dialogs.confirm import Confirm
from spiralshell.web.dialogs.new_game import NewGame
from spiralshell.web.dialogs.share import Share
from spiralshell.web.screens.analysis import tree, verdict, view
from spiralshell.web.seams import commands
from spiralshell.web.seams.actions import on
from spiralshell.web.seams.routes import Page, Route
from spiralshell.web.shell.screen import Screen
from spiralshell.web.shell.ui import Ui
from spiralshell.web.worker.client import EngineClient
from spiralshell.web.worker.protocol import MoveValue, MoveValues

_SECONDS = 30  # then it rests, to spare the battery
_SECONDS_BEFORE_SAVING = 0.4


class AnalysisScreen(Screen):
    section = Page.LEARN

    def __init__(self, ui: Ui, storage: Storage, engine: EngineClient, route: Route) -> None:
        self._ui, self._storage, self._engine = ui, storage, engine
        link = route.link or Link(Game(route.game_name))
        self._analysis = Analysis(storage.library, storage.player.id, route.saved_id, link)
        self._root = self._analysis.record.root
        moves = route.moment_in(link.game, link.game.ply).moves
        self._node = self._analysis.node_after(moves)
        self._entries = tree.in_reading_order(self._root)
        self.board = BoardController(ui, self._node.game, self._play)
        self.board.decorate = self._decorate
        self.components = (self.board, self.board.cursor)
        self._is_engine_on = True
        self._found: MoveValues | None = None

    def title(self) -> str:
        return tr("Analysis")

    def route(self) -> Route:
        link = Link(self._node.main_line()[-1].game)
        return Route(Page.ANALYSIS, link=link, ply=self._node.game.ply, saved_id=self._analysis.id)

    def render(self) -> h.Node:
        board, node, analysis = self.board.state(), self._node, self._analysis
        result = analysis.result_at(node)
        is_on = self._is_engine_on and not self._engine.is_failing
        said = verdict.verdict_view(node.game, self._found, is_on)
        return view.analysis_view(
            board,
            self._entries,
            node,
            analysis.session,
            result,
            said,
            is_engine_on=is_on,
            is_saved=self._is_saved,
        )

    @property
    def _is_saved(self) -> bool:
        store, key = self._storage.store, GAME + self._analysis.saved.entry_id
        return not (self._analysis.is_edited or store.held(key)) and bool(store.get(key))

    @property
    def _values(self) -> list[MoveValue]:
        return self._found["values"] if self._found else []

    def _destinations(self) -> dict[str, MoveValue]:
        """Unasked, as placements are, only the best few: all of them would bury the board."""
        cells = self.board.picker.cells
        values = self._values if cells else self._values[: verdict.LINES]
        return verdict.by_next_cell(self.board.game, values, cells)

    def _decorate(self, picture: Picture) -> Picture:
        game, picture = self.board.game, picture._replace(labelled=True)  # the lines name cells
        badges = (verdict.badge(*each, self._values[0]) for each in self._destinations().items())
        picture = picture._replace(badges=tuple(badges))
        if self.board.held:
            return picture
        moves = [game.rules.read_move(line["moves"][0]) for line in self._values[: verdict.LINES]]
        arrows = [arrow_for(game, m, "other" if rank else "best") for rank, m in enumerate(moves)]
        picture = picture._replace(arrows=tuple(arrows[::-1]))
        return with_threats(picture, game) if self._ui.settings.is_on(Switch.THREATS) else picture

    def enter(self) -> None:
        def deepened(found: MoveValues) -> None:
            self._found = found if found["values"] else None

        self._found = None
        self._engine.cancel()
        if self._is_engine_on and not self._node.game.result:
            self._engine.value_moves(self._node.game, _SECONDS, verdict.LINES, deepened)

    def leave(self) -> None:
        self._analysis.save()

    def _play(self, move: Move) -> None:
        known = len(self._node.children)
        child = self._node.add(move)
        if len(self._node.children) > known:
            self._changed()
        self._visit(child)

    @on(commands.TAP)
    def tap(self, cell: str) -> None:
        """The badges, for those who cannot see them."""
        self.board.tap(cell)
        if self.board.held:
            worth = (f"{to}, {verdict.in_words(v)}." for to, v in self._destinations().items())
            self._ui.announce(" ".join([self._ui.announcement.strip(), *worth]))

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

    @on(verdict.FOLLOW)
    def follow(self, move: str) -> None:
        self.board.play(self.board.game.rules.read_move(move))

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

    @on(view.SWITCH_ENGINE)
    def switch_engine(self) -> None:
        self._is_engine_on = not self._is_engine_on
        self.enter()

    @on(view.EDIT)
    def edit(self) -> None:
        game = self.board.game
        self._ui.go(Route(Page.EDITOR, link=Link(Game(game.variant, str(game.position)))))

    @on(commands.PLAY_ON)
    def play_on(self) -> None:
        self._ui.open(NewGame(self._ui, self._storage, self.board.game, plays_on=True))

    @on(commands.SHARE)
    def share(self) -> None:
        self._analysis.save()
        self._ui.open(Share(self._ui, self._analysis.saved, self.board.game))

    def _visit(self, node: Node) -> None:
        if node is not self._node:
            self._node = node
            self.board.show(node.game)
            self.enter()

    def _changed(self) -> None:
        self._entries = tree.in_reading_order(self._root)
        self._analysis.is_edited = True
        self._ui.set_timer("save", _SECONDS_BEFORE_SAVING, self._analysis.save)
