"""What versions 1 and 2 had added up for a player, as starting facts."""

from collections.abc import Iterator
from typing import Any

from spiralshell.storage.deck import CARD, THEMES, Card, Task, card_id
from spiralshell.storage.decoder import Count, Day, Milliseconds, decode_if_sound, decode_or
from spiralshell.storage.entries import Fields
from spiralshell.storage.facts import STARTING, Fact, Kind, fact_entry
from spiralshell.storage.progress import (
    DAILIES,
    DAYS,
    LESSONS,
    MOST_STARS,
    OUTCOMES,
    POINTS,
    PUZZLES,
    RUNS,
    LessonTry,
    Outcome,
    PuzzleTry,
    RunStep,
    StartingPoints,
    marked,
)

_Starting = tuple[Kind[Any], str, Fact[Any]]


def progress_entries(player_id: str, old: Fields) -> dict[str, Fields]:
    return _entries(player_id, _progress_facts(old))


def run_entries(player_id: str, last: Fields) -> dict[str, Fields]:
    """How far each unfinished run had got."""
    facts = (
        _starting(RUNS, game_name, RunStep(STARTING + puzzle_id, length - 1, 1))
        for game_name, (puzzle_id, length) in unfinished_runs(last).items()
        if length
    )
    return _entries(player_id, facts)


def unfinished_runs(last: Fields) -> dict[str, tuple[str, int]]:
    names = (name.partition(":")[2] for name in last if name.startswith("run-puzzle:"))
    return {
        name: (puzzle_id, decode_or(Count, last.get(f"run-length:{name}"), 0))
        for name in names
        if (puzzle_id := decode_or(str, last[f"run-puzzle:{name}"], ""))
    }


def deck_fields(old: Fields) -> Fields:
    fields: Fields = {}
    for name, value in old.items():
        if stored := decode_if_sound(tuple[str, Task, Day, Count], value):
            game_name, task, seen, streak = stored
            card = Card(seen, streak, game_name, task)
            fields[CARD + card_id(card)] = list(card)
        elif (game := decode_if_sound(tuple[Milliseconds, list[str]], value)) and ":" in name:
            fields[f"{THEMES}{name.split(':')[1]}:{game[0]}"] = game[1]
    return fields


def _progress_facts(old: Fields) -> Iterator[_Starting]:
    for name, value in old.items():
        kind, game_name, item = [*name.split(":", 2), "", ""][:3]
        count = decode_or(Count, value, 0)
        if kind == "lesson" and value is True:
            yield _starting(LESSONS, game_name, LessonTry(item, 1))
        elif kind == "stars" and count:
            yield _starting(LESSONS, game_name, LessonTry(item, min(count, MOST_STARS)))
        elif kind == "crown" and value is True:
            yield _starting(OUTCOMES, game_name, Outcome(_number(item), 2, 1))
        elif kind == "puzzle":
            yield _starting(PUZZLES, game_name, PuzzleTry(item, int(value is True), 0))
        elif kind == "rating" and (tries := decode_or(Count, old.get(f"tries:{game_name}"), 0)):
            yield _starting(POINTS, game_name, StartingPoints(count, tries))
        elif kind == "points":
            yield _starting(POINTS, game_name, StartingPoints(count, 0), _number(item))
        elif kind == "run" and count:
            yield _starting(RUNS, game_name, RunStep(STARTING, count - 1, 1))
        elif kind == "daily" and (day := decode_or(Day, value, 0)):
            yield DAILIES, game_name, marked(day)
        elif kind == "day" and value is True:
            yield DAYS, "", marked(_number(game_name))


def _starting(kind: Kind[Any], game_name: str, what: tuple[Any, ...], day: int = 0) -> _Starting:
    """Its id comes from what it says, so two copies of the same data give the same facts."""
    return kind, game_name, Fact(STARTING + ".".join(map(str, (day, *what))), day, what)


def _entries(player_id: str, facts: Iterator[_Starting]) -> dict[str, Fields]:
    entries: dict[str, Fields] = {}
    for kind, game_name, fact in facts:
        key, fields = fact_entry(player_id, kind, game_name, fact)
        entries.setdefault(key, {}).update(fields)
    return entries


def _number(text: str) -> int:
    return int(text) if text.isdecimal() and len(text) < 7 else 0
