"""A game's title, its players' names, and whose it is."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import htpy as h

from spiralshell.formats.limits import MAX_NAME_LENGTH
from spiralshell.games import rules_for
from spiralshell.language import tr
from spiralshell.phrases import Phrase
from spiralshell.storage.saved_game import SavedGame
from spiralshell.storage.storage import Storage
from spiralshell.web.seams.actions import ActionWith, Fields, form_action, on
from spiralshell.web.shell.notices import Notice
from spiralshell.web.shell.screen import Dialog
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets.controls import button, form, submit, text_field
from spiralshell.web.widgets.faces import player_name

SAVE_NAMES, HAND_OVER = form_action("save_names"), ActionWith("hand_over", str)


@dataclass
class Rename(Dialog):
    ui: Ui
    storage: Storage
    saved: SavedGame
    renamed: Callable[[], None]

    def title(self) -> str:
        return tr("Rename")

    @on(SAVE_NAMES)
    def save(self, typed: Fields) -> None:
        fields = {name: text.strip()[:MAX_NAME_LENGTH] for name, text in typed.items()}
        library = self.storage.library
        latest = library.latest(self.saved) or self.saved  # another tab may have moved
        seats = zip(rules_for(latest.variant).sides, latest.seats, strict=True)
        first, second = (replace(seat, name=fields.get(side, seat.name)) for side, seat in seats)
        library.save(latest._replace(title=fields["title"], seats=(first, second)), latest)
        self._close()

    @on(HAND_OVER)
    def hand_over(self, player_id: str) -> None:
        storage, name = self.storage, player_name(self.storage.players.find(player_id))
        storage.hand_over(storage.library.latest(self.saved) or self.saved, player_id)
        self.ui.notify("game", Notice(Phrase("This game now belongs to {name}.", name=name)))
        self._close()

    def _close(self) -> None:
        self.ui.close()
        self.renamed()

    def render(self) -> h.Node:
        saved, players = self.saved, self.storage.players
        sides = zip(
            rules_for(saved.variant).side_names.items(), saved.seats, saved.players, strict=True
        )
        others = [p for p in players.present() if p.id not in (*saved.holders, *saved.players)]
        return form(SAVE_NAMES)[
            text_field(tr("Title"), "title", saved.title, MAX_NAME_LENGTH),
            (
                text_field(tr(name), side, seat.name, MAX_NAME_LENGTH)
                for (side, name), seat, player_id in sides
                if saved.match or not players.find(player_id).name  # theirs is under Players
            ),
            submit(tr("Save")),
            bool(others and self.storage.player.id in saved.holders)
            and h.details("#hand-over")[
                h.summary[tr("Was it someone else’s game?")],
                h.div(".actions")[
                    (
                        button(tr("Give it to {name}", name=player_name(p)), HAND_OVER(p.id))
                        for p in others
                    )
                ],
            ],
        ]
