"""Sharing a game or a position: link, QR code, chapter, record and picture."""

from typing import NamedTuple

import htpy as h

from spiralshell.formats.compression import compress
from spiralshell.formats.links import Link
from spiralshell.formats.names import NO_NAMES
from spiralshell.formats.records import Record, write_record
from spiralshell.formats.studies import write_study
from spiralshell.games import Game
from spiralshell.language import tr
from spiralshell.storage.as_records import to_record
from spiralshell.storage.saved_game import SavedGame
from spiralshell.storage.storage import Storage
from spiralshell.study.chapters import challenge
from spiralshell.web.dialogs.add_chapter import ADD_CHAPTER, AddChapter, add_button
from spiralshell.web.dialogs.link_panel import LinkPanel
from spiralshell.web.files import exports
from spiralshell.web.seams.actions import Action, ActionWith, on
from spiralshell.web.seams.routes import Page, Route
from spiralshell.web.shell.screen import Dialog
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets.controls import button, choices
from spiralshell.web.widgets.narration import record_names

SCOPE, SAVE, COPY_RECORD = ActionWith("scope", str), ActionWith("save", str), Action("copy_record")


class _Scope(NamedTuple):
    label: str
    route: Route | None  # None if a link cannot hold it
    chapter: Record
    note: str = ""


def notes_code(record: Record) -> str:
    """A route's `data` for a game that has notes. As any shared game, it names no player."""
    if not record.has_notes:
        return ""
    players = {str(name) for name in record.root.game.rules.side_names.values()}
    tags = {name: value for name, value in record.tags.items() if name not in players}
    return compress(write_record(Record(record.root, tags, record.result)))


class Share(Dialog, LinkPanel):
    def __init__(self, ui: Ui, storage: Storage, saved: SavedGame, shown: Game) -> None:
        self._ui, self._storage, self._saved, self._shown = ui, storage, saved, shown
        session, record = saved.session(), to_record(saved, record_names(saved.seats))
        # Whoever is shown a game by link does not become one of its players.
        bare = Route(link=session.link_to_send._replace(match=None, names=NO_NAMES))
        game = _Scope(tr("The whole game"), bare, record)
        if record.has_notes:
            note = tr("With its variations, comments and arrows.")
            route = Route(Page.ANALYSIS, shown.rules.name, data=notes_code(record))
            game = game._replace(route=route if route.data else None, note=note)
        position = Game(shown.variant, str(shown.position))
        alone = _Scope(tr("This position"), Route(link=Link(position)), Record.of(position))
        self._scopes, self._scope = {"game": game, "position": alone}, "game"
        mine = (stage for stage in shown.history[::-1] if session.you in (None, _mover(stage)))
        after = next(mine, shown)
        if (before := after.previous) and after.last_move:
            study = challenge(before, after.last_move, session.seat(before.turn).name)
            route = Route(Page.SET, data=compress(write_study(study)))
            note = tr("Your friend sees the board just before your last move, and must find it.")
            self._scopes["challenge"] = _Scope(
                tr("Can you find my move?"), route, study.chapters[0], note
            )

    def title(self) -> str:
        return tr("Share")

    def shared(self) -> tuple[Route | None, str]:
        scope = self._scopes[self._scope]
        return scope.route, scope.label if self._scope == "challenge" else tr(
            self._shown.rules.title
        )

    @on(SCOPE)
    def choose_scope(self, scope: str) -> None:
        self._scope = scope

    @on(ADD_CHAPTER)
    def add_chapter(self) -> None:
        self._ui.open_over(AddChapter(self._ui, self._storage, self._scopes[self._scope].chapter))

    @on(COPY_RECORD)
    def copy_record(self) -> None:
        self.copy(exports.record_text(self._saved))

    @on(SAVE)
    def save(self, extension: str) -> None:
        if extension == "pgn":
            exports.download_record(self._ui.platform, self._saved)
        else:
            style = self._ui.settings.board
            exports.download_picture(self._ui.platform, self._saved, self._shown, extension, style)

    def render(self) -> h.Node:
        labels = {key: scope.label for key, scope in self._scopes.items()}
        download = button(tr("Download the game"), SAVE("pgn"), "download")
        return [
            choices(
                tr("What to share"), SCOPE, labels, self._scope, self._scopes[self._scope].note
            ),
            self.link_panel(download, beside=add_button()),
            h.details("#files")[
                h.summary[tr("Files and pictures")],
                h.div(".actions")[
                    bool(self.address) and download,
                    button(tr("Copy the game"), COPY_RECORD, "copy"),
                    button(tr("Picture (PNG)"), SAVE("png"), "download"),
                    button(tr("Picture (SVG)"), SAVE("svg"), "download"),
                ],
            ],
        ]


def _mover(game: Game) -> str:
    """Of the last move."""
    return game.rules.opponent(game.turn)
