"""Saved games as records, and records as saved games."""

from collections.abc import Sequence
from datetime import datetime

from spiralshell.formats.limits import MAX_NAME_LENGTH
from spiralshell.formats.records import Record, RecordError, write_record
from spiralshell.formats.records.reader import read_own
from spiralshell.formats.records.record import DRAW, FIRST_WINS, SECOND_WINS, UNFINISHED
from spiralshell.games import Result, reasons
from spiralshell.session.seats import Computer, Person, Seat, Seats
from spiralshell.session.session import Session
from spiralshell.storage.entries import DAMAGED, StoredDataError
from spiralshell.storage.old_games import COMPUTER_NAME
from spiralshell.storage.saved_game import SavedGame

_YOU = ("You", "Toi")
_DATE_FORMAT = "%Y.%m.%d"
_EARLIEST_YEAR, _LATEST_YEAR = 1971, 3000
_HOW_IT_ENDED, _ON_TIME = "Termination", "time forfeit"  # as in chess


def to_record(saved: SavedGame, players: Sequence[str] = ("", "")) -> Record:
    """`players` is what to call a seat that has no name. Raises StoredDataError."""
    game = saved.session().game
    rules = game.rules
    if saved.record:
        record = _notes(saved)
        if _ended_on_time(record) and (record.game != game or not saved.result):
            del record.tags[_HOW_IT_ENDED]  # that loss was taken back
        node = record.root
        for move in game.moves:
            node = node.add(move)
        node.promote()
        node.children.clear()  # moves that were taken back
    else:
        date = datetime.fromtimestamp(saved.created / 1000) if saved.created else datetime.now()
        record = Record.of(game, {"Date": date.strftime(_DATE_FORMAT)})
    labels = {"Event": saved.title}
    for side, seat, player in zip(rules.sides, saved.seats, players, strict=True):
        labels[str(rules.side_names[side])] = seat.name or player
    for tag, label in labels.items():
        if label != record.tag(tag)[:MAX_NAME_LENGTH]:
            record.tags[tag] = label
            if not label:
                del record.tags[tag]
    if saved.reason == reasons.OUT_OF_TIME.code:
        record.tags.setdefault(_HOW_IT_ENDED, _ON_TIME)
    results = {rules.sides[0]: FIRST_WINS, rules.sides[1]: SECOND_WINS, "draw": DRAW}
    record.result = results.get(saved.result, UNFINISHED)
    return record


def from_record(record: Record, now: int, me: Person) -> SavedGame:
    """Against the computer, a player with my name or with none is me."""
    game, rules = record.game, record.game.rules
    loss = reasons.OUT_OF_TIME if _ended_on_time(record) else reasons.RESIGNATION
    endings = {
        FIRST_WINS: Result(rules.sides[0], loss),
        SECOND_WINS: Result(rules.sides[1], loss),
        DRAW: Result(None, reasons.AGREEMENT),
    }
    first, second = (record.tag(str(rules.side_names[side])) for side in rules.sides)
    seats = _seat(first, second, me), _seat(second, first, me)
    return SavedGame(
        created=round((_date_of(record) or 0) * 1000) or now,
        updated=now,
        title=record.tag("Event")[:MAX_NAME_LENGTH],
        record=_without_players(record, seats),
    ).with_session(Session(game, seats, endings.get(record.result), is_aided=True))


def with_notes(saved: SavedGame, record: Record) -> SavedGame:
    return saved._replace(record=_without_players(record, saved.seats))


def fingerprint(record: Record) -> str:
    """All of it but the players' names, which depend on the language that it was exported in."""
    names = {str(name) for name in record.game.rules.side_names.values()}
    return _written(record, {tag: record.tags[tag] for tag in sorted(record.tags.keys() - names)})


def has_names_of(saved: SavedGame, record: Record) -> bool:
    names = (record.tag(str(name)) for name in record.game.rules.side_names.values())
    return all(
        seat.name == name[:MAX_NAME_LENGTH]
        or (not seat.name and (name in _YOU or _seat(name, "", Person()) == seat))
        for seat, name in zip(saved.seats, names, strict=True)
    )


def _without_players(record: Record, seats: Seats) -> str:
    """The names of the device's players are looked up when it is exported."""
    sides = zip(record.game.rules.side_names.values(), seats, strict=True)
    own = [str(side) for side, seat in sides if isinstance(seat, Person) and seat.player]
    return _written(record, {tag: text for tag, text in record.tags.items() if tag not in own})


def _written(record: Record, other_tags: dict[str, str]) -> str:
    tags, record.tags = record.tags, other_tags
    text, record.tags = write_record(record), tags
    return text


def _notes(saved: SavedGame) -> Record:
    try:
        return read_own(saved.record)
    except RecordError as cause:
        raise StoredDataError(DAMAGED) from cause


def _seat(name: str, opponent: str, me: Person) -> Seat:
    if named := COMPUTER_NAME.fullmatch(name):
        return Computer(int(named[1]))
    is_me = name in ("", me.name, *_YOU) and COMPUTER_NAME.fullmatch(opponent)
    return me if is_me else Person(name[:MAX_NAME_LENGTH])


def _ended_on_time(record: Record) -> bool:
    is_decided = record.result in (FIRST_WINS, SECOND_WINS)
    return is_decided and record.tag(_HOW_IT_ENDED).lower() == _ON_TIME


def _date_of(record: Record) -> float | None:
    try:
        year, month, day = map(int, record.tag("Date").split("."))
        is_plausible = _EARLIEST_YEAR <= year <= _LATEST_YEAR
        return datetime(year, month, day, 12).timestamp() if is_plausible else None
    except (ValueError, OverflowError):
        return None
