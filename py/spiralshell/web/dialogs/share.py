"""Sharing a game or a position: link, QR code, record and picture."""

from functools import lru_cache
from typing import TYPE_CHECKING

import htpy as h
from markupsafe import Markup
from qrcodegen import QrCode, QrSegment

from spiralshell.formats.links import Link, write_link
from spiralshell.formats.stored.saved_game import SavedGame
from spiralshell.games import Game
from spiralshell.language import say, tr
from spiralshell.phrases import Phrase
from spiralshell.web import exports
from spiralshell.web.screen import Dialog
from spiralshell.web.views.widgets import button, choices

if TYPE_CHECKING:
    from spiralshell.web.app import App

_LONGEST_SCANNABLE = 1200  # characters; past this a phone's screen has too few dots
_QUIET_ZONE = 4
_MASK = 2  # any mask scans, and choosing the prettiest takes most of the time


class Share(Dialog):
    def __init__(self, app: "App", saved: SavedGame, shown: Game) -> None:
        super().__init__(app)
        self._saved, self._shown = saved, shown
        self._game = saved.replay()
        self._scope = "game"
        self._outcome: Phrase | None = None

    def title(self) -> str:
        return tr("Share")

    @property
    def address(self) -> str:
        saved, shown = self._saved, self._shown
        if self._scope == "game":
            link = Link(self._game, saved.computer, saved.level, saved.ending)
        else:
            link = Link(Game(shown.variant, str(shown.position)))
        return self.app.platform.address + write_link(link)

    def on_choose(self, choice: str) -> None:
        self._scope, self._outcome = choice.partition("=")[2], None

    def on_copy_link(self, _: str) -> None:
        self._copy(self.address)

    def on_copy_record(self, _: str) -> None:
        self._copy(exports.record_text(self._saved))

    def on_send(self, _: str) -> None:
        self.app.platform.share(say(self._game.rules.title), self.address)

    def on_save_record(self, _: str) -> None:
        exports.download_record(self.app, self._saved)

    def on_save_picture(self, extension: str) -> None:
        exports.download_picture(self.app, self._saved, self._shown, extension)

    def _copy(self, text: str) -> None:
        def report(worked: bool) -> None:
            if worked:
                self._outcome = Phrase("Copied.")
            else:
                self.app.complaint = Phrase("The browser would not copy. Select the link instead.")

        self.app.platform.copy(text, lambda worked: self.app.run(report, worked))

    def view(self) -> h.Node:
        address = self.address
        scopes = {"game": tr("The whole game"), "position": tr("This position only")}
        note = tr("To play by link, make your move and send the link. Then open the reply.")
        return [
            choices(tr("What to share"), "scope", scopes, self._scope, note),
            h.input(type="text", readonly=True, value=address, aria_label=tr("Link")),
            h.div(".row")[
                button(tr("Copy the link"), "copy_link", symbol="copy", style="primary"),
                self.app.platform.can_share and button(tr("Send…"), "send", symbol="share"),
                h.span(aria_live="polite")[say(self._outcome) if self._outcome else None],
            ],
            _qr_code(address, tr("QR code of the link"))
            if len(address) <= _LONGEST_SCANNABLE
            else h.p(".note")[tr("This game is too long for a QR code. Share the position only.")],
            h.div(".actions")[
                button(tr("Save the record"), "save_record", symbol="download"),
                button(tr("Copy the record"), "copy_record", symbol="copy"),
                button(tr("Picture (PNG)"), "save_picture", "png", symbol="download"),
                button(tr("Picture (SVG)"), "save_picture", "svg", symbol="download"),
            ],
        ]


@lru_cache(maxsize=2)
def _qr_code(address: str, label: str) -> Markup:
    code = QrCode.encode_segments(QrSegment.make_segments(address), QrCode.Ecc.LOW, mask=_MASK)
    places = range(code.get_size())
    dots = "".join(f"M{x} {y}h1v1h-1z" for y in places for x in places if code.get_module(x, y))
    side, corner = len(places) + 2 * _QUIET_ZONE, -_QUIET_ZONE
    return Markup(
        h.svg(".qr", viewBox=f"{corner} {corner} {side} {side}", role="img", aria_label=label)[
            h.rect(x=corner, y=corner, width=side, height=side, fill="#fff"),
            h.path(d=dots, fill="#000", shape_rendering="crispEdges"),
        ]
    )


DIALOG = Share
