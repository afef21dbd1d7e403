"""The dialog that sets up a game."""

from typing import TYPE_CHECKING, Any

import htpy as h

from spiralshell.difficulty import LEVELS
from spiralshell.formats.stored.saved_game import SavedGame
from spiralshell.games import Game, Option, Rules, rules_for
from spiralshell.language import say, tr
from spiralshell.phrases import Phrase
from spiralshell.web.play.clock import Clock
from spiralshell.web.play.screen import PlayScreen, start_game
from spiralshell.web.screen import Dialog
from spiralshell.web.views.seat import token
from spiralshell.web.views.widgets import button, choices, game_choices

if TYPE_CHECKING:
    from spiralshell.web.app import App

_LEVEL_NOTES = (
    Phrase("Has only just learned the rules."),
    Phrase("A beginner who often misses things."),
    Phrase("Sees the simple threats."),
    Phrase("Plays a careful family game."),
    Phrase("Sets traps of its own."),
    Phrase("A strong club player."),
    Phrase("An expert who seldom slips."),
    Phrase("Full strength."),
)
_CLOCKS = ((3, 2), (5, 3), (10, 5), (20, 10))  # minutes each, and seconds added per move


class NewGame(Dialog):
    def __init__(self, app: "App", start: Game | None = None) -> None:
        """With `start`, play goes on from that game, whose rules are then settled."""
        super().__init__(app)
        self._start = start
        self._rules: Rules[Any] = start.rules if start else rules_for(app.game_name)
        self._chosen = {
            "opponent": "computer",
            "level": str(app.preferences.level),
            "side": str(self._rules.sides.index(start.turn)) if start else "0",
            "clock": "",
        }
        if isinstance(app.screen, PlayScreen) and not start:
            self._follow(app.screen.sitting.saved)

    def _follow(self, saved: SavedGame) -> None:
        self._rules = rules_for(saved.variant)
        self._chosen["opponent"] = ("friend", "computer", "watch")[len(saved.computer)]
        self._chosen["side"] = str(int(saved.computer == self._rules.sides[0]))
        if saved.computer:
            self._chosen["level"] = str(saved.level)

    def title(self) -> str:
        return tr("Play on from here") if self._start else tr("New game")

    def on_choose(self, choice: str) -> None:
        name, _, value = choice.partition("=")
        if name == "game":
            self._rules = rules_for(value)
        elif name in self._chosen:
            self._chosen[name] = value
        else:
            self._rules = rules_for(self._rules.variant_with({name.removeprefix("option-"): value}))

    def on_start(self, _: str) -> None:
        chosen, sides = self._chosen, self._rules.sides
        opponents = {
            "friend": "",
            "computer": sides[1 - int(chosen["side"])],
            "watch": "".join(sides),
        }
        clock: tuple[int, ...] = ()
        if chosen["clock"]:
            minutes, seconds = map(int, chosen["clock"].split("+"))
            clock = Clock.fresh(minutes * 60_000, seconds * 1000)
        terms = SavedGame(
            "", "", computer=opponents[chosen["opponent"]], level=int(chosen["level"]), clock=clock
        )
        self.app.preferences.notebook.update({"level": terms.level})
        start_game(self.app, self._start or Game(self._rules.variant), terms)

    def view(self) -> h.Node:
        chosen, options = self._chosen, () if self._start else self._rules.options
        opponents = {
            "computer": tr("Computer"),
            "friend": tr("A friend here"),
            "watch": tr("Computer against computer"),
        }
        levels = {str(level): str(level) for level in LEVELS}
        level_note = say(_LEVEL_NOTES[LEVELS.index(int(chosen["level"]))])
        return [
            not self._start and game_choices(self._rules, say(self._rules.tagline)),
            choices(tr("Opponent"), "opponent", opponents, chosen["opponent"]),
            chosen["opponent"] != "friend"
            and choices(tr("Level"), "level", levels, chosen["level"], level_note),
            chosen["opponent"] == "computer" and self._sides(),
            [self._option(option) for option in options if option.name == "first"],
            h.details("#more-options")[
                h.summary[tr("Rule options and clock") if options else tr("Clock")],
                [self._option(option) for option in options if option.name != "first"],
                self._clocks(),
            ],
            h.div(".dialog-foot")[button(tr("Start"), "start", symbol="play", style="primary")],
        ]

    def _sides(self) -> h.Node:
        rules = self._rules
        labels: dict[str, h.Node] = {
            str(index): [token(rules.name, side), say(rules.side_names[side])]
            for index, side in enumerate(rules.sides)
        }
        starter = rules.side_names[self._start.turn if self._start else rules.start.turn]
        note = tr("{side} moves first.", side=starter)
        return choices(tr("Your side"), "side", labels, self._chosen["side"], note)

    def _option(self, option: Option) -> h.Node:
        value = self._rules.settings[option.name]
        labels = {name: say(choice.label) for name, choice in option.choices.items()}
        note = say(option.choices[value].explanation)
        return choices(say(option.title), f"option-{option.name}", labels, value, note)

    def _clocks(self) -> h.Node:
        clocks = [f"{minutes}+{seconds}" for minutes, seconds in _CLOCKS]
        labels = {"": tr("None"), **{clock: clock for clock in clocks}}
        note = tr("Minutes for each player, plus seconds added after every move.")
        return choices(tr("Clock"), "clock", labels, self._chosen["clock"], note)


DIALOG = NewGame
