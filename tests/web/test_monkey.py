"""A seeded monkey: no exception, no illegal position, no lost game."""

import random

import pytest

from spiralshell import Game
from spiralshell.storage.saved_game import SavedGame
from tests.web.fake_browser import Tab
from tests.web.test_board import assert_drawn_as_if_afresh

KEYS = ["ArrowLeft", "ArrowRight", "Home", "End", "Escape", "h", "u", "p", "l", "n", "?"]


def fidget(tab, chance):
    roll, shown = chance.random(), tab.app.board and tab.game
    cells = [] if tab.app.ui.dialog else [e["data-cell"] for e in tab.elements if e["data-cell"]]
    if roll < 0.3 and cells and shown and shown.legal_moves:
        tab.play(chance.choice(shown.legal_moves))
    elif roll < 0.4 and cells:
        tab.tap(chance.choice(cells))
    elif roll < 0.47:
        tab.app.press(chance.choice(KEYS))
    elif roll < 0.5 and len(tab.history) > 1:
        tab.back()
    elif roll < 0.51:
        return tab.reload()
    elif roll < 0.62:
        tab.wait(chance.choice([0.1, 1, 100]), steps=8)
    else:
        by_kind = {}
        for control in tab.controls:
            by_kind.setdefault(control["data-action"] or control["href"][:12], []).append(control)
        by_kind.pop("delete", None)
        tab.activate(chance.choice(chance.choice(list(by_kind.values()))))
    return tab


@pytest.mark.parametrize("seed", range(2))
def test_monkey(seed):
    chance, tab, known = random.Random(seed), Tab(language=["en", "fr"][seed % 2]), set()
    finished = {}
    for _ in range(400):
        tab = fidget(tab, chance)
        for board in tab.find(id="board"):
            Game(board["data-game"], board["data-position"])
        assert_drawn_as_if_afresh(tab)
        library = tab.app.storage.library
        games = list(library.read_all())
        assert all(isinstance(saved, SavedGame) for saved in games)  # none is unreadable
        for saved in games:
            if saved.is_final:
                assert finished.setdefault(saved.id, saved.play) == saved.play
        assert known <= {saved.id for saved in games}
        known = {saved.id for saved in games}
        if session := getattr(tab.app.screen, "session", None):
            stored = library.load(tab.app.screen.route().saved_id)
            assert not stored or stored.session().game == session.game
    assert known and all(saved.session() for saved in tab.saved)
