"""Opponents and players, as things to choose."""

import htpy as h

from spiralshell.characters import CHARACTERS
from spiralshell.language import tr
from spiralshell.storage.players import Player
from spiralshell.web.widgets.portraits import avatar, portrait, prize


def opponent_face(level: int, is_crowned: bool, is_beaten: bool = False) -> h.Node:
    won = h.span(".unseen")[", ", tr("crown won") if is_crowned else tr("star won")]
    beaten: h.Node = (is_crowned or is_beaten) and [prize(is_crowned), won]
    name = h.b[CHARACTERS[level].name]
    return [portrait(level), name, h.span(".rung")[h.span(".unseen")[", "], level], beaten]


def player_name(player: Player) -> str:
    return player.name or tr("No name")


def player_face(player: Player) -> h.Node:
    return [avatar(player.avatar), h.b[h.bdi[player_name(player)]]]
