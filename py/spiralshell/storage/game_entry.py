"""A game's entry, to and from the games that a player sees in it."""

from typing import Annotated, NamedTuple

from spiralshell.errors import SpiralShellError
from spiralshell.formats.limits import MAX_MOVES
from spiralshell.games import Game, reasons, rules_for
from spiralshell.session.seats import Computer, Friend, Person, Seat, Seats, seated
from spiralshell.session.session import HelpHere, Unsent
from spiralshell.storage import forks
from spiralshell.storage.decoder import Count, Level, Milliseconds, decode, decode_or
from spiralshell.storage.entries import DAMAGED, Fields, StoredDataError, checksum
from spiralshell.storage.game_log import events_between, notes_event, read_log
from spiralshell.storage.merge import LINES, REVISIONS, merge, revision
from spiralshell.storage.players import Players
from spiralshell.storage.saved_game import ENDINGS, FLAGS, FORK, SavedGame

GAME = "saved:"
WITH, SIDE, ALIAS = "with:", "side:", "alias:"  # each followed by a player's id
KEPT, GONE = 0, -1  # what `with:` says, unless it is the time at which the game went to the trash
_LABELS = ("variant", "start", "created", "title", "series", "replaces", "is_analysis", *FLAGS)


class StoredSeat(NamedTuple):
    name: str = ""
    player: str = ""
    level: Level | None = None
    far: bool = False

    @property
    def seat(self) -> Seat:
        if self.level:
            return Computer(self.level, self.name)
        return Friend(self.name) if self.far else Person(self.name, self.player)


class Labels(NamedTuple):
    variant: str
    start: str = ""
    created: Milliseconds = 0
    title: str = ""
    series: str = ""
    opening: tuple[Count, Count] | None = None
    replaces: str = ""
    is_analysis: bool = False
    match: str = ""
    is_turned: bool = False
    is_strict: bool = False
    is_guided: bool = False
    is_aided: bool = False
    help: HelpHere = ""
    helped: str = ""
    seats: tuple[StoredSeat, StoredSeat] = (StoredSeat(), StoredSeat())
    name0: str = ""  # in a game by link, as the links have them
    name1: str = ""


class Line(NamedTuple):
    log: str
    updated: Milliseconds = 0
    clock: tuple[Milliseconds, ...] = ()
    record: str = ""
    unsent: Unsent = ""
    rev: Count = 0
    teller: int = 0  # the side that has something to send


class Seating(NamedTuple):
    """A player's place in a game by link."""

    side: Annotated[int, range(2)]
    is_sure: bool = False  # they have chosen it, or played from it


def match_id(saved: SavedGame) -> str:
    """Every browser works out the same one."""
    return f"{saved.match}-{checksum(saved.variant + saved.start)[:4]}"


def read_games(entry_id: str, fields: Fields, players: Players, viewer: str) -> list[SavedGame]:
    """Usually one. Checks all but the moves, which `session` does. Raises StoredDataError."""
    if LINES not in fields and all(name.startswith(WITH) for name in fields.keys() - {REVISIONS}):
        return []  # all that is left of a deleted game
    lines = decode(list[Line], fields.get(LINES))
    logs = [line.log for line in lines]
    games = forks.distinct(
        [_read_line(entry_id, line, labels_of(fields, line.log), players, viewer) for line in lines]
    )
    if len(games) == 1:
        return games
    return [g._replace(id=entry_id + FORK + forks.marks(g.log, logs)[-1]) for g in games]


def labels_of(fields: Fields, log: str) -> Fields:
    """A label that was given to one way of a game has that way's mark after its name."""
    labels = fields
    for mark in forks.marks(log, [line["log"] for line in fields.get(LINES, ())]):
        own = {name.partition(FORK)[0]: name for name in fields if name.endswith(FORK + mark)}
        revisions = {plain: revision(fields, name) for plain, name in own.items()}
        labels = merge(labels, {plain: fields[n] for plain, n in own.items()} | {"rev": revisions})
    return labels


def holdings(labels: Fields, players: Players) -> dict[str, int]:
    """For each player whose game it is or was: KEPT, GONE, or when they deleted it."""
    seats = decode_or(list[StoredSeat], labels.get("seats"), list[StoredSeat]())
    has_seats = not labels.get("is_analysis")
    held = {players.main_id(seat.player): KEPT for seat in seats if seat.player and has_seats}
    held |= dict.fromkeys(seatings(labels, players), KEPT)
    held |= {player: decode(int, state) for player, state in _own(labels, WITH, players).items()}
    return {player: GONE if players.is_gone(player) else state for player, state in held.items()}


def seatings(labels: Fields, players: Players) -> dict[str, Seating]:
    return {player: decode(Seating, each) for player, each in _own(labels, SIDE, players).items()}


def _own(labels: Fields, prefix: str, players: Players) -> Fields:
    """By player. Of two who turned out to be one, the later word counts."""
    names = [name for name in labels if name.startswith(prefix) and FORK not in name]
    names.sort(key=lambda name: (revision(labels, name), str(labels[name])))
    return {players.main_id(name.removeprefix(prefix)): labels[name] for name in names}


def _read_line(
    entry_id: str, line: Line, fields: Fields, players: Players, viewer: str
) -> SavedGame:
    labels, held = decode(Labels, fields), holdings(fields, players)
    try:
        sides = rules_for(labels.variant).sides
        if labels.start and labels.match:
            Game(labels.variant, labels.start)
    except SpiralShellError as cause:
        raise StoredDataError(DAMAGED) from cause
    course, _ = read_log(labels.variant, line.log)
    is_agreed = course.reason == reasons.AGREEMENT.code
    if not (
        course.result in ("", "draw", *sides)
        and (course.reason not in ENDINGS or is_agreed == (course.result == "draw"))
        and course.offer in ("", *sides)
        and len(course.moves) <= MAX_MOVES
        and len(line.clock) not in (1, 2, 3)
        and max(held.values(), default=0) < 10**14
    ):
        raise StoredDataError(DAMAGED)
    if labels.match:
        seats = _seats_by_link(labels, fields, held, players, viewer)
    else:
        seats = _seat(labels.seats[0], players), _seat(labels.seats[1], players)
    return SavedGame(
        entry_id,
        *labels[:2],
        " ".join(course.moves),
        course.result,
        course.reason,
        seats,
        labels.created,
        line.updated or labels.created,
        labels.title,
        labels.series,
        labels.opening,
        labels.replaces,
        line.clock,
        line.record,
        labels.is_analysis,
        labels.match,
        line.unsent if isinstance(seats[line.teller % 2], Person) else "",
        course.offer,
        labels.is_turned,
        labels.is_strict,
        labels.is_guided,
        labels.is_aided,
        labels.help,
        labels.helped,
        tuple(sorted(player for player, state in held.items() if state == KEPT)),
        max(held.get(viewer, 0), 0),
        line.log,
        line.rev,
    )


def _seat(stored: StoredSeat, players: Players) -> Seat:
    """A player is seated as they are known now."""
    if not (isinstance(stored.seat, Person) and stored.player):
        return stored.seat
    if players.is_gone(stored.player):
        return Person()
    player = players.find(stored.player)
    return Person(player.name or stored.name, player.id)


def _seats_by_link(
    labels: Labels, fields: Fields, held: dict[str, int], players: Players, viewer: str
) -> Seats:
    """Each side may be one of the device's players. To the other, they are the friend."""
    places = {p: each.side for p, each in seatings(fields, players).items() if held[p] != GONE}
    aliases, names = _own(fields, ALIAS, players), [labels.name0, labels.name1]
    me = viewer if viewer in places else min(places, default="")
    for player in sorted(places, key=lambda player: (player == me, player)):
        own_name = decode_or(str, aliases.get(player), "") or players.find(player).name
        names[places[player]] = own_name or names[places[player]]
    side = places.get(me, 0)
    return seated(side, Person(names[side], me), Friend(names[1 - side]))


def write_labels(saved: SavedGame, players: Players) -> Fields:
    """All of them, defaults included, so that two versions can be compared."""
    labels: Fields = {name: getattr(saved, name) for name in (*_LABELS, "match")}
    labels["opening"] = saved.opening and list(saved.opening)
    if not saved.match:
        return labels | {"seats": [write_seat(seat, players) for seat in saved.seats]}
    for side, seat in enumerate(saved.seats):
        if isinstance(seat, Person) and (own_name := players.find(seat.player).name):
            labels[ALIAS + seat.player] = seat.name * (seat.name != own_name)
        else:
            labels[f"name{side}"] = seat.name
    return labels


def write_seat(seat: Seat, players: Players) -> Fields:
    """A player's name is looked up, never copied."""
    fields = vars(seat) | {"far": isinstance(seat, Friend)}
    if isinstance(seat, Person) and seat.player and players.find(seat.player).name:
        del fields["name"]
    return {name: value for name, value in fields.items() if value}


def write_line(saved: SavedGame, known: SavedGame, stored: Fields) -> Fields:
    """`stored` is the line that `known` was read from. Fields that we do not know stay in it."""
    log = known.log + events_between(saved.variant, known.course, saved.course)
    log += notes_event(saved.record) * (saved.record != known.record)
    fields = {
        "updated": saved.updated * (saved.updated != saved.created),
        "clock": list(saved.clock),
        "record": saved.record,
        "unsent": saved.unsent,
        "teller": saved.own_side if saved.unsent else 0,
        REVISIONS: stored.get(REVISIONS, 0) + 1 if stored.get("log") == log else 0,
    }
    return {name: v for name, v in (stored | fields).items() if v or name not in fields} | {
        "log": log
    }
