"""Each theme is said again here with nothing but `Game`, and compared over random games."""

import random
from collections import Counter
from types import SimpleNamespace

import pytest

from spiralshell import Game
from spiralshell.games.mill.board import PENTAGON
from spiralshell.study import knowledge
from spiralshell.study.themes import themes_for, themes_of
from tests.playouts import VARIANTS, playout
from tests.study.sentences import passed, takes


def cells(game, side):
    return [cell for cell, owner in game.rules.pieces(game.position).items() if owner == side]


def walled_in(game, side):
    occupied = game.rules.pieces(game.position)
    links = [{PENTAGON.names[a], PENTAGON.names[b]} for a, b in PENTAGON.links]
    return sum(
        all(link <= occupied.keys() for link in links if cell in link) for cell in cells(game, side)
    )


def leader_can_be_taken(game, move):
    after = game.play(move)
    return max(cells(after, game.turn), key=int) in {take.taken for take in takes(after)}


def ready_mill_can_close(game, move):
    ready = {take.target for take in takes(passed(game))}
    return bool(ready & {take.target for take in takes(game.play(move))})


def home_is_open(game, move):
    return any(reply.target == "81" for reply in game.play(move).legal_moves)


def take_is_missed(game, move):
    return bool(takes(game)) and move not in takes(game)


MEANINGS = {
    "retsami": {
        "leader": leader_can_be_taken,
        "take": take_is_missed,
        "home": home_is_open,
    },
    "mill": {
        "block": ready_mill_can_close,
        "take": take_is_missed,
        "walled": lambda game, move: (
            walled_in(game.play(move), game.turn) > walled_in(game, game.turn)
        ),
    },
}


@pytest.mark.parametrize("name", MEANINGS)
def test_a_theme_is_named_exactly_when_true_of_the_move_played_and_not_of_the_better(name):
    meanings, chance, seen = MEANINGS[name], random.Random(1), Counter()
    assert [theme.id for theme in themes_for(name)] == list(meanings)
    variants = [variant for variant in VARIANTS if variant.startswith(name)]
    for seed in range(60):
        history = playout(variants[seed % len(variants)], seed, 160).history[:-1]
        for game in history[seed % 9 :: 9] + history[-4:]:
            played = chance.choice(game.legal_moves)
            for better in (chance.choice(game.legal_moves), *takes(game)[:2]):
                if game.play(played).result or game.play(better).result:
                    continue
                true = [
                    theme
                    for theme, holds in meanings.items()
                    if holds(game, played) and not holds(game, better)
                ]
                assert list(themes_of(game, played, better)) == true
                seen.update(true)
    assert all(seen[theme] >= 3 for theme in meanings), seen


def test_a_winning_move_has_no_theme():
    game = Game("retsami", "1,80/3,51 w")
    assert themes_of(game, *map(game.rules.read_move, ("80-81", "1x3"))) == ()


def test_a_game_with_no_folder_has_no_themes(monkeypatch):
    monkeypatch.setattr(knowledge, "rules_for", lambda variant: SimpleNamespace(name=variant))
    assert themes_for("hex") == ()
