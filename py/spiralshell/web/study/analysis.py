"""What the analysis board does."""

from contextlib import suppress
from typing import TYPE_CHECKING

import htpy as h

from spiralshell.errors import SpiralShellError
from spiralshell.formats.limits import MAX_VARIATION_DEPTH
from spiralshell.formats.links import Link
from spiralshell.formats.records import Node, Record, write_record
from spiralshell.formats.stored.as_records import to_record
from spiralshell.formats.stored.saved_game import SavedGame
from spiralshell.games import Game, Move
from spiralshell.language import tr
from spiralshell.phrases import Reason
from spiralshell.web.board_screen import BoardScreen
from spiralshell.web.play.players import player_names
from spiralshell.web.requests import Request, page_link
from spiralshell.web.screen import Screen
from spiralshell.web.study import analysis_view, tree
from spiralshell.web.thinker import Answer
from spiralshell.web.threat_overlay import with_threats
from spiralshell.web.views.picture import Picture, arrow_for

if TYPE_CHECKING:
    from spiralshell.web.app import App

LINES = 3
_SECONDS = 30  # then it rests, to spare the battery
_SECONDS_BEFORE_SAVING = 0.4

TOO_DEEP = Reason("variations-too-deep", "Variations may be nested at most {limit} deep.")


def open_page(app: "App", request: Request) -> Screen:
    saved = app.library.load(request.game_id) if request.game_id else None
    link = app.read_link(request.fragment) if "game" in request.fields else None
    if saved:
        record = to_record(saved, player_names(saved))
    else:
        game = link.game if link else Game(request.game_name)
        saved, record = SavedGame("", "").with_play(game), Record.of(game)
    node = record.root
    if link and (link.game.variant, link.game.start) == (saved.variant, node.game.start):
        with suppress(SpiralShellError):
            for move in request.moment_in(link.game, link.game.ply).moves:
                node = node.add(move)
    return AnalysisScreen(app, saved, record, node)


class AnalysisScreen(BoardScreen):
    section = "analysis"

    def __init__(self, app: "App", saved: SavedGame, record: Record, node: Node) -> None:
        super().__init__(app, node.game)
        self._saved, self._record = saved, record
        self.node = node
        self.entries = tree.in_reading_order(record.root)
        self.visits = 0  # tells one move's comment field from the next
        self.is_engine_on = True
        self.evaluation: Answer | None = None
        self._is_unsaved = False

    def title(self) -> str:
        return tr("Analysis")

    def fragment(self) -> str:
        return page_link("analysis", Link(self.node.main_line()[-1].game), self.shown.ply)

    @property
    def game_id(self) -> str:
        return self._saved.id

    def view(self) -> h.Node:
        return analysis_view.analysis_view(self)

    def picture(self) -> Picture:
        picture = super().picture()
        if self.picker.cells:
            return picture
        lines = self.evaluation["lines"] if self.evaluation else []
        moves = [self.shown.rules.read_move(line["moves"][0]) for line in lines]
        arrows = [
            arrow_for(self.shown, m, "other" if rank else "best") for rank, m in enumerate(moves)
        ]
        picture = picture._replace(arrows=tuple(arrows[::-1]))
        return (
            with_threats(picture, self.shown) if self.app.preferences.is_on("threats") else picture
        )

    def enter(self) -> None:
        self._analyse()

    def leave(self) -> None:
        self._save()
        super().leave()

    def on_hidden(self, _: str) -> None:
        self._save()

    def make_move(self, move: Move) -> None:
        known = len(self.node.children)
        child = self.node.add(move)
        if len(self.node.children) > known:
            if tree.variation_depth(child) > MAX_VARIATION_DEPTH:
                child.remove()
                raise SpiralShellError(TOO_DEEP, limit=MAX_VARIATION_DEPTH)
            self._changed()
        self._visit(child)

    def on_back(self, _: str) -> None:
        self._visit(self.node.parent or self.node)

    def on_forward(self, _: str) -> None:
        self._visit(self.node.children[0] if self.node.children else self.node)

    def on_first(self, _: str) -> None:
        self._visit(self._record.root)

    def on_last(self, _: str) -> None:
        self._visit(self.node.main_line()[-1])

    def on_jump(self, index: str) -> None:
        self._visit(self.entries[int(index)].node)

    def on_follow(self, move: str) -> None:
        self.submit(self.shown.rules.read_move(move))

    def on_promote(self, _: str) -> None:
        self.node.promote()
        self._changed()

    def on_ask_to_prune(self, _: str) -> None:
        if self.node.children or self.node.comment:
            self.app.open_dialog("study.prune")
        else:
            self.on_prune("")

    def on_prune(self, _: str) -> None:
        if parent := self.node.parent:
            self.node.remove()
            self._changed()
            self._visit(parent)

    def on_comment(self, text: str) -> None:
        self.node.comment = text.strip()
        self._changed()

    def on_switch_engine(self, _: str) -> None:
        self.is_engine_on = not self.is_engine_on
        self._analyse()

    def on_edit(self, _: str) -> None:
        position = Game(self.shown.variant, str(self.shown.position))
        self.app.open(page_link("editor", Link(position)))

    def on_play_on(self, _: str) -> None:
        self.app.open_dialog("play.new_game", self.shown)

    def on_share(self, _: str) -> None:
        self._save()
        self.app.open_dialog("dialogs.share", self._saved, self.shown)

    def _visit(self, node: Node) -> None:
        if node is not self.node:
            self.node = node
            self.visits += 1
            self.display(node.game)
            self._analyse()

    def _analyse(self) -> None:
        def deepened(answer: Answer) -> None:
            self.evaluation = answer

        self.evaluation = None
        self.app.thinker.cancel()
        if self.is_engine_on and not self.shown.result:
            self.app.thinker.ask("analyse", self.shown, deepened, seconds=_SECONDS, lines=LINES)

    def _changed(self) -> None:
        self.entries = tree.in_reading_order(self._record.root)
        self._is_unsaved = True
        if self._saved.is_analysis:
            self.set_timer("save", _SECONDS_BEFORE_SAVING, self._save)
        else:
            self._save()  # the history entry needs its id before any reload

    def _save(self) -> None:
        """Into an entry of its own, so that the game it came from stays as it was played."""
        if not self._is_unsaved:
            return
        self._is_unsaved = False
        known, record = self._saved, self._record
        saved = known.with_play(record.game)
        if saved.moves == known.moves:
            saved = known
        else:
            record.result = "*"  # a resignation belonged to the line that was played
        if not known.is_analysis:
            saved = saved._replace(id="", created=0, computer="", clock=(), is_analysis=True)
        self._saved = self.app.library.save(saved._replace(record=write_record(record)), known)
