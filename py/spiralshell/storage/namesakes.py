"""After a restore: which of the players who came may be someone who was here already."""

from collections.abc import Iterator
from typing import NamedTuple

from spiralshell.formats.names import name_key
from spiralshell.storage.players import Player, Players


class Question(NamedTuple):
    """Ids cannot say whether this player is one of these."""

    player: Player
    candidates: list[Player]
    is_here: bool  # the player was here, and the candidates came from the backup


def questions(players: Players, were_here: set[str], in_backup: set[str]) -> Iterator[Question]:
    """Each is worked out once the one before has been answered.

    Nobody is asked about twice, since the next restore finds them here.
    """

    def came() -> list[Player]:
        return [p for p in players.present() if were_here.isdisjoint(players.ids_of(p.id))]

    def stayed() -> list[Player]:
        others = (p for p in players.present() if in_backup.isdisjoint(players.ids_of(p.id)))
        return [player for player in others if player not in came()]

    for player in came():
        name = name_key(player.name)
        if name and (namesakes := [p for p in stayed() if name_key(p.name) == name]):
            yield Question(player, namesakes, is_here=False)
    for player in came():
        if not player.name and stayed():
            yield Question(player, stayed(), is_here=False)
    for player in stayed():
        if not player.name and (named := [p for p in came() if p.name]):
            yield Question(player, named, is_here=True)
