"""What the dialog that sets up a game looks like."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

import htpy as h

from spiralshell.characters import CHARACTERS
from spiralshell.formats.names import LONGEST_NAME
from spiralshell.games import Game, Option
from spiralshell.language import tr
from spiralshell.session.clock import Clock
from spiralshell.session.handicap import WORTH, Handicap, allows_handicap
from spiralshell.storage.players import Player
from spiralshell.web.seams.actions import Action, ActionWith, form_action
from spiralshell.web.seams.commands import CHOOSE_GAME
from spiralshell.web.widgets import controls
from spiralshell.web.widgets.controls import button, choices, loopback_note, switch, text_field
from spiralshell.web.widgets.faces import opponent_face, player_face
from spiralshell.web.widgets.icons import icon
from spiralshell.web.widgets.seat import token


class Against(StrEnum):
    COMPUTER = auto()
    FRIEND = auto()
    FAR = auto()


class Helped(StrEnum):
    BOTH = auto()
    FIRST = auto()
    SECOND = auto()
    NOBODY = auto()


ONE_SEAT = (Helped.FIRST, Helped.SECOND)  # in the order of the sides

OPPONENT = ActionWith("opponent", Against)
LEVEL, SIDE = ActionWith("level", int), ActionWith("side", int)
CLOCK = ActionWith("clock", str)
FIRST_SEAT, SECOND_SEAT = ActionWith("first_seat", str), ActionWith("second_seat", str)
HELPED, FEWER = ActionWith("helped", Helped), ActionWith("fewer", int)
WATCH, ADD_PLAYER = Action("watch"), Action("add_to_game")
START = form_action("start")

CLOCKS = {
    f"{minutes}+{seconds}": Clock.fresh(minutes * 60_000, seconds * 1000)
    for minutes, seconds in ((3, 2), (5, 3), (10, 5), (20, 10))
}


@dataclass
class Terms:
    game: Game
    plays_on: bool
    level: int
    side: int
    clock: str
    players: list[str]  # the id of who takes each side at this device; empty for a guest
    against: Against = Against.COMPUTER
    helped: Helped = Helped.BOTH
    fewer: int = 0  # pieces for the side that gets no help
    is_watched: bool = False  # the computer plays both sides

    @property
    def helped_side(self) -> str:
        """Empty unless just one of two people here gets help."""
        sides = dict(zip(ONE_SEAT, self.game.rules.sides, strict=True))
        return sides.get(self.helped, "") if self.against is Against.FRIEND else ""

    @property
    def handicap(self) -> Handicap:
        """It has no side where none can be given."""
        rules = self.game.rules
        if self.helped_side and allows_handicap(rules) and not self.plays_on:
            return Handicap(rules.opponent(self.helped_side), self.fewer)
        return Handicap()


def new_game_view(
    terms: Terms, crowns: frozenset[int], me: Player, players: Sequence[Player], address: str
) -> h.Node:
    rules, against = terms.game.rules, terms.against
    named = controls.naming_options(rules)  # Game offers those
    options = [] if terms.plays_on else [o for o in rules.options if o.name not in named]
    opponents = {
        Against.COMPUTER: tr("Computer"),
        Against.FRIEND: tr("A friend here"),
        Against.FAR: tr("A friend, far away"),
    }
    if against is Against.COMPUTER:
        opponent: h.Node = [_ladder(terms.level, crowns), not terms.is_watched and _sides(terms)]
    elif against is Against.FRIEND:
        opponent = _people(terms, players)
    else:
        opponent = [_names(me), loopback_note(address), _sides(terms)]
    return controls.form(START)[
        not terms.plays_on and controls.game_choices(rules),
        choices(tr("Opponent"), OPPONENT, opponents, against),
        opponent,
        (bool(options) or against is not Against.FAR)
        and h.details("#more-options")[
            h.summary[tr("More choices")],
            against is not Against.FAR and _clocks(terms.clock),
            [_option(terms, option) for option in options],
            against is Against.COMPUTER
            and switch(tr("Computer against computer"), WATCH, terms.is_watched),
        ],
        h.div(".dialog-foot")[_clock_reminder(terms), controls.submit(tr("Start"), has_focus=True)],
    ]


def _clock_reminder(terms: Terms) -> h.Node:
    """The last clock is kept, and its choice may be folded away."""
    if not terms.clock or terms.against is Against.FAR:
        return None
    words = tr("Clock: {count} min", count=CLOCKS[terms.clock].allowance // 60_000)
    return h.p(".advice")[words, button(tr("No clock"), CLOCK(""), style="small")]


def _ladder(level: int, crowns: frozenset[int]) -> h.Node:
    faces = {number: opponent_face(number, number in crowns) for number in CHARACTERS}
    name, claim = CHARACTERS[level]
    note = tr("{name}: “{words}”", name=name, words=claim)
    return choices(tr("Level"), LEVEL, faces, level, note, "faces ladder")


def _sides(terms: Terms) -> h.Node:
    rules = terms.game.rules
    sides: dict[int, h.Node] = {
        index: [token(rules.name, side), tr(rules.side_names[side])]
        for index, side in enumerate(rules.sides)
    }
    note = tr("{side} moves first.", side=rules.side_names[terms.game.turn])
    return choices(tr("Your side"), SIDE, sides, terms.side, note)


def _people(terms: Terms, players: Sequence[Player]) -> h.Node:
    def pick(index: int, side: str) -> h.Node:
        labels = {player.id: player_face(player) for player in players}
        labels[""] = [icon("me"), h.b[tr("Guest")]]
        title = tr(terms.game.rules.side_names[side])
        return choices(
            title, (FIRST_SEAT, SECOND_SEAT)[index], labels, terms.players[index], style="faces"
        )

    has_names = any(player.name for player in players)
    return [
        has_names and [pick(index, side) for index, side in enumerate(terms.game.rules.sides)],
        button(tr("Add a player") if has_names else tr("Add your names"), ADD_PLAYER, "people"),
        _help(terms),
        bool(terms.handicap.side) and _handicap(terms),
    ]


def _help(terms: Terms) -> h.Node:
    rules = terms.game.rules
    first, second = (tr(rules.side_names[side]) for side in rules.sides)
    labels = {
        Helped.BOTH: tr("Both"),
        Helped.FIRST: first,
        Helped.SECOND: second,
        Helped.NOBODY: tr("Nobody"),
    }
    notes = {
        Helped.BOTH: tr("Hints and take-backs. If one of you is a beginner, choose their side."),
        Helped.NOBODY: tr("No hints, no take-backs"),
    }
    alone = tr("Only this side sees dangers, gets hints and takes moves back.")
    return choices(tr("Help for"), HELPED, labels, terms.helped, notes.get(terms.helped, alone))


def _handicap(terms: Terms) -> h.Node:
    rules, side = terms.game.rules, terms.handicap.side
    labels = {fewer: str(rules.in_hand(rules.start, side) - fewer) for fewer in WORTH}
    title = tr("Pieces for {side}", side=rules.side_names[side])
    return choices(title, FEWER, labels, terms.fewer, tr(WORTH[terms.fewer]))


def _names(me: Player) -> h.Node:
    return [
        h.p(".note")[tr("After each move, you send your friend a link. There is no clock.")],
        h.div("#names.actions")[
            text_field(tr("Your name"), "me", me.name, LONGEST_NAME),
            text_field(tr("Your friend’s name"), "friend", "", LONGEST_NAME),
        ],
    ]


def _clocks(chosen: str) -> h.Node:
    labels = {name: tr("{count} min", count=c.allowance // 60_000) for name, c in CLOCKS.items()}
    seconds = CLOCKS[chosen].increment // 1000 if chosen else 0
    note = tr("For each player. Every move adds {count} seconds.", count=seconds) * bool(chosen)
    return choices(tr("Clock"), CLOCK, {"": tr("None"), **labels}, chosen, note)


def _option(terms: Terms, option: Option) -> h.Node:
    rules = terms.game.rules
    labels = {rules.variant_with({option.name: v}): tr(c.label) for v, c in option.choices.items()}
    note = tr(option.choices[rules.settings[option.name]].explanation)
    return choices(tr(option.title), CHOOSE_GAME, labels, rules.variant, note)
