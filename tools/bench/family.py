"""Storage as years of use leave it, written by the app's own code."""

import random
from dataclasses import dataclass, field

from spiralshell.games import Game
from spiralshell.session.seats import Computer
from spiralshell.session.session import Session
from spiralshell.storage.deck import CARD_TRIES, GAMES_REMEMBERED, MOST_CARDS, CardTry, Task
from spiralshell.storage.entries import checksum, new_id
from spiralshell.storage.facts import Fact, stamp
from spiralshell.storage.players import Player, new_player_id
from spiralshell.storage.progress import PUZZLES, PuzzleTry
from spiralshell.storage.saved_game import SavedGame
from spiralshell.storage.storage import Storage
from spiralshell.study.appraisal import Appraisal
from tools.bench.rig import long_game

PLIES = 60
_DAY = 24 * 3600


@dataclass
class Memory:
    data: dict[str, str] = field(default_factory=dict)

    def get(self, key: str) -> str | None:
        return self.data.get(key)

    def set(self, key: str, value: str) -> bool:
        self.data[key] = value
        return True

    def remove(self, key: str) -> None:
        self.data.pop(key, None)

    def keys(self) -> list[str]:
        return list(self.data)

    def items(self) -> dict[str, str]:
        return dict(self.data)


def years_of_use(people: int, days: int, puzzles: int, cards: int, end: float) -> dict[str, str]:
    """Each day, each person finishes a game against the computer and makes these tries."""
    chance, memory, now = random.Random(3), Memory(), end - days * _DAY
    games = [long_game(variant, PLIES, chance) for variant in ("retsami", "mill") * 10]
    storage = Storage(memory, lambda: now)
    players = [storage.player.id, *(new_player_id() for _ in range(people - 1))]
    for number, player_id in enumerate(players):
        storage.players.put(Player(player_id, f"Player {number}"))
        storage.choose_player(player_id)
        person, progress = storage.person, storage.progress
        for day in range(days):
            now, game = end - (days - day) * _DAY, games[day % len(games)]
            session = Session(game, (person, Computer(2)))
            begun = storage.library.add(
                SavedGame().with_session(Session(game.history[0], session.seats))
            )
            now += 600
            session.resign(game.turn)
            saved = storage.save_play(begun.with_session(session), begun)
            for index in range(puzzles + cards):
                name, moment = checksum(f"{day} {index}"), stamp(storage.now() + 1000 * index)
                fact_id, today = moment + new_id(4), storage.facts.today
                if index < puzzles:
                    tried = Fact(fact_id, today, PuzzleTry(name[:6], index % 2, 1000))
                    progress.facts.put(player_id, PUZZLES, game.rules.name, tried)
                else:
                    progress.facts.put(
                        player_id, CARD_TRIES, "", Fact(fact_id, today, CardTry(name, 1))
                    )
            if days - day <= 2 * GAMES_REMEMBERED:
                tasks = [_task(game, ply) for ply in range(-MOST_CARDS // GAMES_REMEMBERED // 2, 0)]
                storage.deck().add(saved, game.rules.name, tasks)
    storage.choose_player(players[0])
    return memory.data


def _task(game: Game, ply: int) -> Task:
    moves, position = [str(move) for move in game.moves], game.history[ply - 6].position
    best = Appraisal(chance=0.625, mate=None, line=moves[ply - 5 :][:5])
    outcome = Appraisal(chance=0.625, mate=None, line=moves[ply - 4 :][:4])
    played = moves[ply - 5]
    return Task(
        variant=game.variant, position=str(position), played=played, best=best, outcome=outcome
    )
