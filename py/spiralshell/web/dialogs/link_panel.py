"""A link to hand on: its field, Copy, Send and its QR code."""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass

import htpy as h
from markupsafe import Markup
from qrcodegen import QrCode, QrSegment

from spiralshell.language import tr
from spiralshell.web.dialogs.copying import copy
from spiralshell.web.seams.actions import Action, on
from spiralshell.web.seams.routes import Route, write_route
from spiralshell.web.shell.screen import Dialog
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets.cache import cached_view
from spiralshell.web.widgets.controls import button, loopback_note

COPY_LINK, SEND = Action("copy_link"), Action("send")

_LONGEST_LINK = 8000  # characters; past this, mail and chat apps refuse or cut it
_LONGEST_PLAIN, _LONGEST_SCANNABLE = 1200, 1700  # past these a screen has too few dots
_CAPITALS = re.compile("([0-9A-Z]{40,})")  # which a code holds in two thirds of the room
_QUIET_ZONE = 4
_MASK = 2  # any mask scans, and choosing the prettiest takes most of the time


class LinkPanel(ABC):
    """For a dialog or a screen to derive from."""

    _ui: Ui
    _copied = ""

    @abstractmethod
    def shared(self) -> tuple[Route | None, str]:
        """What to hand on, if a link can hold it, and the words that go with it."""

    @property
    def address(self) -> str:
        """Empty if it is too long."""
        route, _ = self.shared()
        address = self._ui.platform.address + write_route(route) if route else ""
        return "" if route and route.data and len(address) > _LONGEST_LINK else address

    @on(COPY_LINK)
    def copy_link(self) -> None:
        self.copy(self.address)

    @on(SEND)
    def send(self) -> None:
        self._ui.platform.share(self.shared()[1], self.address, lambda _: None)

    def copy(self, text: str) -> None:
        copy(self._ui, text, lambda: setattr(self, "_copied", self.address))

    def link_panel(self, as_file: h.Node = None, beside: h.Node = None) -> h.Node:
        """`as_file` is offered when there is no link. `beside` joins the buttons."""
        address = self.address
        if not address:
            words = tr("This is too long for a link. Send it as a file.")
            return [h.p(".remark")[words], h.div(".row")[as_file, beside]]
        longest = _LONGEST_SCANNABLE if _CAPITALS.search(address) else _LONGEST_PLAIN
        return [
            loopback_note(address),
            h.input(
                "#share-link", type="text", readonly=True, value=address, aria_label=tr("Link")
            ),
            h.div(".row")[
                button(tr("Copy the link"), COPY_LINK, "copy", "primary"),
                self._ui.platform.can_share and button(tr("Send…"), SEND, "share"),
                beside,
                h.span(aria_live="polite")[self._copied == address and tr("Copied.")],
            ],
            _qr_code(address, tr("QR code of the link"))
            if len(address) <= longest
            else h.p(".note")[tr("This is too long for a QR code. The link holds it all.")],
        ]


@dataclass
class ShareLink(Dialog, LinkPanel):
    _ui: Ui
    heading: str
    route: Route | None
    words: str  # that go with the link
    note: str = ""
    beside: h.Node = None  # a button for the screen to handle

    def title(self) -> str:
        return self.heading

    def shared(self) -> tuple[Route | None, str]:
        return self.route, self.words

    def render(self) -> h.Node:
        return [self.note and h.p[self.note], self.link_panel(beside=self.beside)]


@cached_view(2)
def _qr_code(address: str, label: str) -> Markup:
    segments = [each for part in _CAPITALS.split(address) for each in QrSegment.make_segments(part)]
    code = QrCode.encode_segments(segments, QrCode.Ecc.LOW, mask=_MASK)
    places = range(code.get_size())
    dots = "".join(f"M{x} {y}h1v1h-1z" for y in places for x in places if code.get_module(x, y))
    side, corner = len(places) + 2 * _QUIET_ZONE, -_QUIET_ZONE
    return Markup(
        h.svg(".qr", viewBox=f"{corner} {corner} {side} {side}", role="img", aria_label=label)[
            h.rect(x=corner, y=corner, width=side, height=side, fill="#fff"),
            h.path(d=dots, fill="#000", shape_rendering="crispEdges"),
        ]
    )
