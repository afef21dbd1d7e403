"""A link from a friend far away: how much of it may be believed, and what it changes."""

from dataclasses import replace
from typing import NamedTuple

from spiralshell.games import move_number, reasons, rules_for
from spiralshell.phrases import Phrase
from spiralshell.session.seats import Friend, Person, seated
from spiralshell.session.session import Session
from spiralshell.storage.addressee import addressee
from spiralshell.storage.forks import shared_length
from spiralshell.storage.game_entry import GAME, GONE, KEPT, SIDE, match_id
from spiralshell.storage.game_log import read_log
from spiralshell.storage.library import Library
from spiralshell.storage.merge import LINES, REVISIONS, only
from spiralshell.storage.saved_game import ENDINGS, SavedGame
from spiralshell.storage.storage import Storage

_EARLIER = Phrase("That link is an older one. Here is the game as it stands.")
_LAPSED_OFFER = Phrase("Your friend offered a draw, but the game has moved on since.")
_CROSSED_ENDINGS = Phrase("You each ended the game, and your links crossed. Only one end counts.")
_VOID_MOVE = Phrase("The game had already ended, so the last move does not count.")
_NO_CLOCK = Phrase("This link says that time ran out, but this game has no clock.")
_NOT_MY_OFFER = Phrase("This link says that you offered a draw. You did not do that here.")
_MY_MOVES = Phrase("The game goes on from moves of yours that this browser did not have.")
_CLAIMS = {
    reasons.RESIGNATION.code: Phrase("This link says that you resigned."),
    reasons.AGREEMENT.code: Phrase("This link says that you agreed to a draw."),
}


class Received(NamedTuple):
    saved: SavedGame
    note: Phrase | None = None  # what the player should know
    is_claimed: bool = False  # the note says what the link claims of them, which awaits their word


def receive(storage: Storage, link: Session, *, is_vouched: bool = False) -> Received:
    """The game to show, already saved. It may be another player's. Raises StoredDataError."""
    linked = SavedGame().with_session(link)
    linked = linked._replace(id=match_id(linked))
    library, before = storage.library, storage.library.ways(linked.id)
    player_id, place, series = addressee(storage, linked, before)
    if player_id != storage.player.id:
        storage.switch_player(player_id)
    if kept := _other_rematch(library, linked):
        return Received(kept)
    linked, note, is_claimed = _believed(storage, linked, place.side, bool(before), is_vouched)
    opening = link.series if any(link.series) else None
    _merge(storage, linked._replace(series=series, opening=opening), place.side)
    library.seat(linked, player_id, place)
    games = library.ways(linked.id)
    saved = max(games, key=lambda game: (_shared(game, linked), game.result == linked.result))
    if player_id not in saved.holders:
        library.hold(saved, KEPT)
    for other, its in library.seatings(saved).items():
        if other != player_id and other in saved.holders and not its.is_sure:
            library.hold(saved, GONE, other)  # it was only theirs for want of knowing
    saved = library.latest(saved) or saved
    return Received(saved, note or _what_happened(saved, linked, before, len(games)), is_claimed)


def _other_rematch(library: Library, linked: SavedGame) -> SavedGame | None:
    """After two endings have crossed, each friend may offer a rematch with another side to start.

    Both keep the same one: that which has begun, or else the first by its variant.
    """

    def rank(saved: SavedGame) -> tuple[bool, str]:
        return not (saved.moves or saved.result), saved.variant

    for other in library.of_match(linked.match):
        is_rival = other.entry_id != linked.id and not (other.start or linked.start)
        if is_rival and rules_for(other.variant).name == rules_for(linked.variant).name:
            is_unplayed, _ = max(rank(other), rank(linked))
            if is_unplayed and rank(other) < rank(linked):
                return other
            if is_unplayed:
                library.hold(other, GONE)
    return None


def _merge(storage: Storage, linked: SavedGame, side: int) -> None:
    """Its moves become a line of the entry. Its labels fill only those that are missing."""
    key, store = GAME + linked.id, storage.store
    stored, seats = store.get(key), seated(side, replace(storage.person, name=""), Friend())
    _, fields = storage.library.new_entry(linked._replace(seats=seats))
    log = fields[LINES][0]["log"]
    is_news = not any(line["log"].startswith(log) for line in stored.get(LINES, ()))
    missing = fields.keys() - stored.keys() - {SIDE + storage.player.id}
    store.merge(key, only(fields, {*missing, *fields.get(REVISIONS, ()), *[LINES] * is_news}))
    for index, seat in enumerate(linked.seats):  # each person decides their own name
        is_senders = is_news and index == linked.friends_side != side
        if seat.name and (is_senders or not stored.get(f"name{index}")):
            store.change(key, {f"name{index}": seat.name})


def _believed(
    storage: Storage, linked: SavedGame, side: int, is_known: bool, is_vouched: bool
) -> tuple[SavedGame, Phrase | None, bool]:
    """A link may speak for its sender. What it says of me must be something that I did."""
    me = linked.session().game.rules.sides[side]
    unfinished = linked._replace(result="", reason="")
    if linked.reason == reasons.OUT_OF_TIME.code:
        return unfinished, _NO_CLOCK, False
    lines = storage.store.get(GAME + linked.id).get(LINES, ())
    logs = [read_log(linked.variant, line["log"]) for line in lines]
    is_current = all(len(course.moves) <= linked.ply + 1 for course, _ in logs)
    has_offered = any((me, linked.ply) in past.offers for _, past in logs)
    if linked.draw_offer == me and is_known and not has_offered:
        return linked._replace(draw_offer=""), _NOT_MY_OFFER, False
    speaks_for_me = linked.reason in ENDINGS and linked.result != me
    is_recorded = any(
        course[1:3] == (linked.result, linked.reason) and len(course.moves) <= linked.ply
        for course, _ in logs
    )
    is_accepted = linked.result == "draw" and has_offered and is_current
    if not speaks_for_me or is_recorded or is_accepted or is_vouched:
        return linked, None, False
    return unfinished if is_known else linked, _CLAIMS[linked.reason], is_known


def _shared(saved: SavedGame, linked: SavedGame) -> int:
    return shared_length(saved.course.moves, linked.course.moves)


def _what_happened(
    saved: SavedGame, linked: SavedGame, before: list[SavedGame], count: int
) -> Phrase | None:
    if not before:
        sender = saved.seats[saved.friends_side or 0].name
        if saved.ply > 1 or saved.result:
            return None
        if sender:
            return Phrase("{name} invites you to play!", name=sender)
        return Phrase("A friend invites you to play!")
    shared = max(_shared(game, linked) for game in before)
    if count > len(before):
        number, _ = move_number(shared + 1, linked.session().game.starter)
        return Phrase(
            "This link differs from your game at move {number}. Both are kept in My games.",
            number=number,
        )
    if saved.reason in ENDINGS:
        if any(game.result not in ("", linked.result) for game in before if linked.result):
            return _CROSSED_ENDINGS
        if saved.ply < max(game.ply for game in (linked, *before)):
            return _VOID_MOVE
    if linked.draw_offer and not (saved.draw_offer or saved.result):
        return _LAPSED_OFFER
    if saved.ply > linked.ply + bool(saved.unsent or saved.result):
        return _EARLIER
    new_sides = [(linked.session().game.starter + ply) % 2 for ply in range(shared, saved.ply)[:2]]
    return _MY_MOVES if any(isinstance(saved.seats[side], Person) for side in new_sides) else None
