"""Saved games as records, and records as saved games."""

import hashlib
from collections.abc import Sequence
from datetime import datetime

from spiralshell.formats.limits import MAX_NAME_LENGTH
from spiralshell.formats.records import Record, read_records, write_record
from spiralshell.formats.records.record import DRAW, FIRST_WINS, SECOND_WINS, UNFINISHED
from spiralshell.formats.stored.saved_game import SavedGame
from spiralshell.games import Result, reasons

_DATE_FORMAT = "%Y.%m.%d"
_EARLIEST_YEAR, _LATEST_YEAR = 1971, 3000
_HOW_IT_ENDED, _ON_TIME = "Termination", "time forfeit"  # as in chess


def to_record(saved: SavedGame, players: Sequence[str]) -> Record:
    """`players` names the two sides where the saved game does not."""
    game = saved.replay()
    rules = game.rules
    if saved.record:
        record = read_records(saved.record)[0]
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
    for side, name, player in zip(rules.sides, saved.names, players, strict=True):
        labels[str(rules.side_names[side])] = name or ("" if saved.record else player)
    for tag, label in labels.items():
        if label and label != record.tags.get(tag, "")[:MAX_NAME_LENGTH]:
            record.tags[tag] = label
    if saved.reason == reasons.OUT_OF_TIME.code:
        record.tags.setdefault(_HOW_IT_ENDED, _ON_TIME)
    results = {rules.sides[0]: FIRST_WINS, rules.sides[1]: SECOND_WINS, "draw": DRAW}
    record.result = results.get(saved.result, UNFINISHED)
    return record


def from_record(record: Record, now: float) -> SavedGame:
    """Its id comes from its text, so importing a record twice gives one game."""
    game, text = record.game, write_record(record)
    rules = game.rules
    loss = reasons.OUT_OF_TIME if _ended_on_time(record) else reasons.RESIGNATION
    endings = {
        FIRST_WINS: Result(rules.sides[0], loss),
        SECOND_WINS: Result(rules.sides[1], loss),
        DRAW: Result(None, reasons.AGREEMENT),
    }
    names = (record.tags.get(str(rules.side_names[side]), "") for side in rules.sides)
    return SavedGame(
        id=hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12],
        variant=game.variant,
        created=round((_date_of(record) or now) * 1000),
        updated=round(now * 1000),
        title=record.tags.get("Event", "")[:MAX_NAME_LENGTH],
        names=tuple(name[:MAX_NAME_LENGTH] for name in names),
        record=text,
    ).with_play(game, endings.get(record.result))


def _ended_on_time(record: Record) -> bool:
    is_decided = record.result in (FIRST_WINS, SECOND_WINS)
    return is_decided and record.tags.get(_HOW_IT_ENDED, "").lower() == _ON_TIME


def _date_of(record: Record) -> float | None:
    try:
        year, month, day = map(int, record.tags.get("Date", "").split("."))
        is_plausible = _EARLIEST_YEAR <= year <= _LATEST_YEAR
        return datetime(year, month, day, 12).timestamp() if is_plausible else None
    except (ValueError, OverflowError):
        return None
