"""Which of the device's players a link is for, and on which side."""

from spiralshell.session.session import next_match
from spiralshell.storage.game_entry import Seating
from spiralshell.storage.saved_game import SavedGame
from spiralshell.storage.storage import Storage


def addressee(
    storage: Storage, linked: SavedGame, known: list[SavedGame]
) -> tuple[str, Seating, str]:
    """The player, their place, and the series that the game continues."""
    library, players, me = storage.library, storage.players, storage.player.id
    side, present = linked.own_side, {player.id for player in players.present()}
    places = {p: s for p, s in library.seatings(linked).items() if p in present}
    holders = {player for game in known for player in game.holders}
    places = {p: s for p, s in places.items() if p in holders} or places
    sure = {p: s for p, s in places.items() if s.is_sure}
    named, sender = (players.named(linked.seats[each].name) for each in (side, 1 - side))
    waiting = [
        player for player in sorted(sure, key=lambda p: p != me) if sure[player].side == side
    ]
    if waiting:
        return waiting[0], sure[waiting[0]], ""
    if me in sure:  # one of their own links
        return me, sure[me], ""
    for earlier in () if known else library.everyones(f'"match":"{linked.match[:8]}'):
        if next_match(earlier.match) == linked.match and (
            place := _in_rematch(storage, earlier, side)
        ):
            return *place, earlier.series_id
    if named and named.id not in sure:
        return named.id, Seating(side, is_sure=True), ""
    if sender and sender.id == me and not sure:  # their own link, or a namesake's
        return me, Seating(1 - side), ""
    # A browser that has only looked on goes by the link that has got furthest.
    is_furthest = all(linked.ply > game.ply for game in known)
    return me, Seating(side) if is_furthest else places.get(me, Seating(side)), ""


def _in_rematch(storage: Storage, earlier: SavedGame, side: int) -> tuple[str, Seating] | None:
    session = storage.library.replayed(earlier)
    swaps = bool(session and session.game.rules.rematch(None).swaps_sides)
    places = [
        (player_id, place._replace(side=place.side ^ swaps))
        for player_id, place in storage.library.seatings(earlier).items()
        if place.is_sure and not storage.players.find(player_id).is_deleted
    ]
    return max(places, key=lambda each: each[1].side == side, default=None)
