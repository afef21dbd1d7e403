"""Which game a route opens."""

from typing import NamedTuple

from spiralshell.formats.links import LEFT_OUT, Link
from spiralshell.games import Game
from spiralshell.phrases import Phrase
from spiralshell.session.seats import Computer
from spiralshell.session.session import Session
from spiralshell.storage.entries import StoredDataError
from spiralshell.storage.game_entry import match_id
from spiralshell.storage.matches import receive
from spiralshell.storage.saved_game import SavedGame
from spiralshell.storage.storage import Storage
from spiralshell.web.seams.routes import Route
from spiralshell.web.shell.ui import Ui


class Opened(NamedTuple):
    saved: SavedGame  # with no id for a game that is not saved yet
    session: Session
    note: Phrase | None = None
    joinable: SavedGame | None = None  # a saved game that a link with no match could continue
    claim: Link | None = None  # a link that speaks for the player, and awaits their word


def open_game(ui: Ui, storage: Storage, route: Route) -> Opened:
    """The saved game, or else the link's, or else a new one against the computer.

    Back may open another player's game. It stays theirs, and so does whatever it earns.
    """
    name, link = route.game_name or storage.game_name, route.link
    saved_id = route.saved_id or ("" if link else storage.saved_id(name))
    try:
        saved = storage.library.load(saved_id)
        if saved and saved.holders and (route.saved_id or storage.player.id in saved.holders):
            if storage.player.id not in saved.holders and storage.is_blank(storage.player.id):
                storage.switch_player(saved.holders[0])
            return Opened(saved, saved.session())
        if link and link.match and (opened := _by_link(storage, link)):
            return opened
    except StoredDataError as error:
        ui.refuse(error.phrase)
    if not link:
        computer = Computer(storage.settings.level)
        return Opened(SavedGame(), Session.against(computer, Game(name), storage.person))
    session = Session.from_link(link._replace(match=None))
    joinable = _joinable(storage, session)
    return Opened(SavedGame(), session, joinable=None if joinable and joinable.result else joinable)


def _by_link(storage: Storage, link: Link) -> Opened | None:
    """A link that is cut or damaged changes nothing that is saved."""
    session = Session.from_link(link)
    if link.problem and link.problem.reason is not LEFT_OUT:
        saved = storage.library.load(match_id(SavedGame().with_session(session)))
        return Opened(saved, saved.session()) if saved and saved.holders else None
    saved, note, is_claimed = receive(storage, session)
    return Opened(saved, saved.session(), note, claim=link if is_claimed else None)


def _joinable(storage: Storage, session: Session) -> SavedGame | None:
    linked = SavedGame().with_session(session)
    candidates = [
        saved
        for saved in storage.library.begun_like(linked)
        if saved.moves and linked.continues(saved) and not (saved.is_analysis or saved.match)
    ]
    return max(candidates, key=lambda saved: saved.ply, default=None)
