"""Three devices and two tabs, driven at random. Once they have exchanged everything, they agree."""

import random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from spiralshell import Game
from spiralshell.session.seats import Computer, Person
from spiralshell.session.session import Session
from spiralshell.storage.backup import read_backup, write_backup
from spiralshell.storage.game_entry import GONE, KEPT
from spiralshell.storage.points import rating
from spiralshell.storage.progress import PUZZLES
from spiralshell.storage.restore import Restore
from spiralshell.storage.saved_game import SavedGame
from spiralshell.storage.score import count_score
from spiralshell.storage.storage import Storage
from tests.web.fake_browser import FakeStorage

YEAR = 365 * 24 * 3600
DEVICE_OF = (0, 0, 1, 2)  # by tab
tabs, picks = st.integers(0, 3), st.integers(0, 5)


def restore(target, source):
    restoring = Restore(target)
    list(restoring.run(read_backup(write_backup(source))))
    return restoring


def pick(items, index):
    return items[index % len(items)] if items else None


class Family(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 99))
    def open_pages(self, seed):
        random.seed(seed)
        self.time, self.errors = 1_800_000_000, [0, 0, 0]
        self.devices = [FakeStorage() for _ in range(3)]
        self.tabs = [Storage(self.devices[n], lambda n=n: self.clock(n)) for n in DEVICE_OF]
        self.on_show = [None] * 4
        self.owners = {}  # by game
        self.reached = set()  # each game, and moves that stood in it
        self.withdrawn = set()  # each game, and moves that were taken back
        self.deleted = set()  # each game, and who has ever deleted it
        self.tries, self.titles = {}, {}
        for tab in range(4):
            self.new_game(tab, 0)
            self.puzzle(tab, 0, True)
        for target in self.tabs[2:]:
            restore(target, self.tabs[0])

    def clock(self, device):
        self.time += 1
        return self.time + self.errors[device]

    def save(self, tab, session):
        known = self.on_show[tab]
        saved = self.tabs[tab].save_play(known.with_session(session), known)
        self.on_show[tab] = saved
        self.owners.setdefault(saved.entry_id, self.owners[known.entry_id])
        if saved.entry_id != known.entry_id and known.title:
            self.titles[saved.entry_id] = {known.title}
        self.reached.add((saved.entry_id, session.game.moves))

    @rule(tab=tabs, index=picks)
    def choose_player(self, tab, index):
        storage = self.tabs[tab]
        storage.choose_player(pick(storage.players.present(), index).id)

    @rule(tab=tabs, index=picks)
    def new_game(self, tab, index):
        storage = self.tabs[tab]
        other = pick(storage.players.present(), index)
        seat = Computer(1) if other == storage.player else Person(other.name, other.id)
        session = Session(Game("mill"), (storage.person, seat))
        saved = self.on_show[tab] = storage.library.add(SavedGame().with_session(session))
        self.owners[saved.entry_id] = {storage.player.id, other.id}

    @rule(tab=tabs, index=picks)
    def resume(self, tab, index):
        self.on_show[tab] = pick(self.tabs[tab].library.games(), index) or self.on_show[tab]

    @rule(tab=tabs, index=picks)
    def play(self, tab, index):
        session = self.on_show[tab].session()
        if not session.result:
            session.play(pick(session.game.legal_moves, index))
            self.save(tab, session)

    @rule(tab=tabs)
    def resign(self, tab):
        session = self.on_show[tab].session()
        session.resign("d")
        self.save(tab, session)

    @rule(tab=tabs)
    def take_back(self, tab):
        session = self.on_show[tab].session()
        self.withdrawn.add((self.on_show[tab].entry_id, session.game.moves))
        session.take_back()
        self.save(tab, session)

    @rule(tab=tabs, index=picks, solved=st.booleans())
    def puzzle(self, tab, index, solved):
        storage = self.tabs[tab]
        storage.progress.try_puzzle("mill", f"p{index}", 900, solved)
        self.tries.setdefault(storage.player.id, []).append((f"p{index}", solved))

    @rule(tab=tabs, name=st.sampled_from(["Ada", "Bo", "Zoé B"]))
    def rename(self, tab, name):
        storage, saved = self.tabs[tab], self.on_show[tab]
        storage.players.put(storage.player._replace(name=name))
        if latest := storage.library.latest(saved):
            storage.library.save(latest._replace(title=name), latest)
            self.titles.setdefault(saved.entry_id, set()).add(name)

    @rule(tab=tabs, index=picks, for_good=st.booleans())
    def delete(self, tab, index, for_good):
        storage = self.tabs[tab]
        if saved := pick(storage.library.games(), index):
            storage.library.hold(saved, GONE if for_good else storage.now())
            self.deleted.add((saved.entry_id, storage.player.id))
            assert saved.id not in [each.id for each in storage.library.games()]

    @rule(tab=tabs, index=picks)
    def bring_back(self, tab, index):
        library = self.tabs[tab].library
        if saved := pick([each for each in library.everyones() if each.deleted], index):
            library.hold(saved, KEPT)
            assert saved.id in [each.id for each in library.games()]

    @rule(device=st.integers(0, 2), spare=st.none() | st.integers(0, 300))
    def change_room(self, device, spare):
        self.devices[device].room = None
        if spare is not None:
            self.devices[device].fill(spare)

    @rule(device=st.integers(0, 2), error=st.sampled_from([-YEAR, 0, YEAR]))
    def set_date(self, device, error):
        self.errors[device] = error

    @rule(tab=tabs)
    def wake(self, tab):
        self.tabs[tab].reload()

    @rule(source=tabs, tab=tabs)
    def back_up(self, source, tab):
        restore(self.tabs[tab], self.tabs[source])

    def teardown(self):
        if not hasattr(self, "tabs"):
            return
        self.errors = [0, 0, 0]
        for device in self.devices:
            device.room = None
        for source, target in ((1, 0), (2, 0), (3, 0), (0, 2), (0, 3)):
            restore(self.tabs[target], self.tabs[source])
        assert not restore(self.tabs[3], self.tabs[2]).has_changed
        fresh = [Storage(device, lambda: self.time) for device in self.devices]
        first, *others = (self.seen_on(storage) for storage in fresh)
        assert others == [first, first]
        assert first.keys() == self.tries.keys()
        for player_id, (_, games, tries, *_) in first.items():
            assert sorted(tries) == sorted(self.tries[player_id])
            self.check_games(player_id, games)

    def seen_on(self, storage):
        seen = {}
        for player in storage.players.everyone():
            storage.choose_player(player.id)
            games, progress = storage.library.games(), storage.progress
            facts = storage.facts.all(player.id, PUZZLES, "mill")
            seen[player.id] = (
                player,
                sorted(games, key=lambda saved: saved.id),
                [fact.what[:2] for fact in facts],
                rating(progress, "mill"),
                progress.crowns("mill"),
                {g.id: [*count_score(storage.library, storage.players, g)][-1] for g in games},
            )
        return seen

    def check_games(self, player_id, games):
        assert all(player_id in self.owners[saved.entry_id] for saved in games)
        assert len({(saved.entry_id, saved.play) for saved in games}) == len(games)
        for entry_id, owners in self.owners.items():
            if player_id not in owners or (entry_id, player_id) in self.deleted:
                continue
            ways = [saved for saved in games if saved.entry_id == entry_id]
            kept = [saved.session().game.moves for saved in ways]
            kept += [moves for each, moves in self.withdrawn if each == entry_id]
            for moves in (moves for each, moves in self.reached if each == entry_id):
                assert any(course[: len(moves)] == moves for course in kept)
            titles = {saved.title for saved in ways}
            assert ways and titles - {""} <= self.titles.get(entry_id, set())
            assert entry_id not in self.titles or titles != {""}


TestFamily = Family.TestCase
TestFamily.settings = settings(max_examples=60, stateful_step_count=40)
