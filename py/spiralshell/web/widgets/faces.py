"""Opponents and players, as things to choose."""

import htpy as h

from spiralshell.characters import CHARACTERS
from spiralshell.language import tr
from spiralshell.storage.players import Player
from spiralshell.web.widgets.portraits import avatar, crown, portrait


def opponent_face(level: int, is_crowned: bool) -> h.Node:
    beaten: h.Node = is_crowned and [crown(), h.span(".unseen")[", ", tr("crown won")]]
    name = h.b[CHARACTERS[level].name]
    return [portrait(level), name, h.span(".rung")[h.span(".unseen")[", "], level], beaten]


def player_name(player: Player) -> str:
    return player.name or tr("No name")


def player_face(player: Player) -> h.Node:
    return [avatar(player.avatar), h.b[h.bdi[player_name(player)]]]
