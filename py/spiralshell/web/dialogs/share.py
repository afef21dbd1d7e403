"""Sharing a game or a position: link, QR code, record and picture."""

import htpy as h
from markupsafe import Markup
from qrcodegen import QrCode, QrSegment

from spiralshell.formats.links import Link
from spiralshell.formats.names import NO_NAMES
from spiralshell.games import Game
from spiralshell.language import tr
from spiralshell.storage.saved_game import SavedGame
from spiralshell.study.challenge import seal
from spiralshell.web.dialogs.copying import copy
from spiralshell.web.files import exports
from spiralshell.web.seams.actions import Action, ActionWith, on
from spiralshell.web.seams.routes import Page, Route, write_route
from spiralshell.web.shell.screen import Dialog
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets.cache import cached_view
from spiralshell.web.widgets.controls import button, choices, loopback_note

SCOPE, SAVE = ActionWith("scope", str), ActionWith("save", str)
COPY_LINK, COPY_RECORD, SEND = map(Action, ("copy_link", "copy_record", "send"))

_LONGEST_SCANNABLE = 1200  # characters; past this a phone's screen has too few dots
_QUIET_ZONE = 4
_MASK = 2  # any mask scans, and choosing the prettiest takes most of the time


class Share(Dialog):
    def __init__(self, ui: Ui, saved: SavedGame, shown: Game) -> None:
        self._ui, self._saved, self._shown = ui, saved, shown
        session = saved.session()
        # Whoever is shown a game by link does not become one of its players.
        self._routes = {
            "game": Route(link=session.link_to_send._replace(match=None, names=NO_NAMES)),
            "position": Route(link=Link(_position_only(shown))),
        }
        mine = (stage for stage in shown.history[::-1] if session.you in (None, _mover(stage)))
        after = next(mine, shown)
        if (before := after.previous) and after.last_move:
            sender = session.seat(before.turn).name
            link = Link(_position_only(before), names=(sender, "") if sender else NO_NAMES)
            sealed = seal(before, after.last_move)
            self._routes["challenge"] = Route(Page.CHALLENGE, link=link, id=sealed)
        self._scope, self._is_copied = "game", False

    def title(self) -> str:
        return tr("Share")

    @property
    def address(self) -> str:
        return self._ui.platform.address + write_route(self._routes[self._scope])

    @on(SCOPE)
    def choose_scope(self, scope: str) -> None:
        self._scope, self._is_copied = scope, False

    @on(COPY_LINK)
    def copy_link(self) -> None:
        self._copy(self.address)

    @on(COPY_RECORD)
    def copy_record(self) -> None:
        self._copy(exports.record_text(self._saved))

    @on(SEND)
    def send(self) -> None:
        is_challenge = self._scope == "challenge"
        text = tr("Can you find my move?") if is_challenge else tr(self._shown.rules.title)
        self._ui.platform.share(text, self.address, lambda _: None)

    @on(SAVE)
    def save(self, extension: str) -> None:
        if extension == "pgn":
            exports.download_record(self._ui.platform, self._saved)
        else:
            style = self._ui.settings.board
            exports.download_picture(self._ui.platform, self._saved, self._shown, extension, style)

    def _copy(self, text: str) -> None:
        copy(self._ui, text, lambda: setattr(self, "_is_copied", True))

    def render(self) -> h.Node:
        address = self.address
        labels = {
            "game": tr("The whole game"),
            "position": tr("This position"),
            "challenge": tr("Can you find my move?"),
        }
        scopes = {scope: labels[scope] for scope in self._routes}
        note = tr("Your friend sees the board just before your last move, and must find it.")
        note *= self._scope == "challenge"
        return [
            choices(tr("What to share"), SCOPE, scopes, self._scope, note),
            loopback_note(address),
            h.input(
                "#share-link", type="text", readonly=True, value=address, aria_label=tr("Link")
            ),
            h.div(".row")[
                button(tr("Copy the link"), COPY_LINK, "copy", "primary"),
                self._ui.platform.can_share and button(tr("Send…"), SEND, "share"),
                h.span(aria_live="polite")[self._is_copied and tr("Copied.")],
            ],
            _qr_code(address, tr("QR code of the link"))
            if len(address) <= _LONGEST_SCANNABLE
            else h.p(".note")[tr("This game is too long for a QR code. Share the position only.")],
            h.details("#files")[
                h.summary[tr("Files and pictures")],
                h.div(".actions")[
                    button(tr("Download the game"), SAVE("pgn"), "download"),
                    button(tr("Copy the game"), COPY_RECORD, "copy"),
                    button(tr("Picture (PNG)"), SAVE("png"), "download"),
                    button(tr("Picture (SVG)"), SAVE("svg"), "download"),
                ],
            ],
        ]


def _position_only(game: Game) -> Game:
    return Game(game.variant, str(game.position))


def _mover(game: Game) -> str:
    """Of the last move."""
    return game.rules.opponent(game.turn)


@cached_view(2)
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
