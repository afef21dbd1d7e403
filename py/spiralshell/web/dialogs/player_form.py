"""The form for one player."""

from collections.abc import Callable
from dataclasses import dataclass

import htpy as h

from spiralshell.formats.names import LONGEST_NAME, plain_name
from spiralshell.language import tr
from spiralshell.phrases import Phrase
from spiralshell.storage.players import Player, new_player_id
from spiralshell.storage.storage import Storage
from spiralshell.web.seams.actions import Action, ActionWith, Fields, form_action, on
from spiralshell.web.shell.screen import Dialog
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets.controls import button, choices, form, submit, text_field
from spiralshell.web.widgets.faces import player_name
from spiralshell.web.widgets.portraits import AVATARS, avatar

AVATAR, SAVE = ActionWith("avatar", int), form_action("save_player")
UNITE, SEPARATE = ActionWith("unite_player", str), ActionWith("separate_player", str)
DELETE = Action("delete_player")

_PICTURES = (
    *(Phrase("Star"), Phrase("Sun"), Phrase("Moon"), Phrase("Flower")),
    *(Phrase("Shell"), Phrase("Boat"), Phrase("Leaf"), Phrase("Rocket")),
)


def new_player(storage: Storage, name: str = "") -> Player:
    return Player(new_player_id(), name, len(storage.players.everyone()) % AVATARS)


@dataclass
class PlayerForm(Dialog):
    ui: Ui
    storage: Storage
    player: Player
    then: Callable[[Player], None]

    def title(self) -> str:
        if self.player.id == self.storage.player.id and not self.player.name:
            return tr("First, who are you?")
        is_known = self.storage.players.is_known(self.player.id)
        return tr("Name and picture") if is_known else tr("New player")

    @on(AVATAR)
    def choose_avatar(self, index: int) -> None:
        self.player = self.player._replace(avatar=index)

    @on(SAVE)
    def save(self, fields: Fields) -> None:
        name = plain_name(fields["name"])
        is_taken = any(other.id != self.player.id for other in self.storage.players.all_named(name))
        if not name:
            self.ui.refuse(Phrase("Type a name first."))
        elif is_taken and name != self.player.name:
            self.ui.refuse(Phrase("Someone has this name already."))
        else:
            self.storage.players.put(self.player._replace(name=name), self.storage.now())
            self._finish()

    @on(UNITE)
    def unite(self, other_id: str) -> None:
        players = self.storage.players
        is_named = bool(players.find(other_id).name)
        players.unite(*((self.player.id, other_id) if is_named else (other_id, self.player.id)))
        self._finish()

    @on(SEPARATE)
    def separate(self, other_id: str) -> None:
        self.storage.players.separate(other_id)
        self._finish()

    @on(DELETE)
    def delete(self) -> None:
        players = self.storage.players
        players.put(players.find(self.player.id)._replace(is_deleted=True))
        self._finish()

    def _finish(self) -> None:
        self.ui.close()
        self.ui.storage_changed()
        self.then(self.storage.players.find(self.player.id))

    def render(self) -> h.Node:
        player = self.player
        pictures: dict[int, h.Node] = {
            index: [avatar(index), h.span(".unseen")[tr(name)]]
            for index, name in enumerate(_PICTURES)
        }
        return form(SAVE, id=f"player-{player.id}")[
            text_field(tr("Name"), "name", player.name, LONGEST_NAME, autofocus=True),
            choices(tr("Picture"), AVATAR, pictures, player.avatar, style="faces"),
            submit(tr("Save")),
            self.storage.players.is_known(player.id) and self._rare(),
        ]

    def _rare(self) -> h.Node:
        players, player = self.storage.players, self.player
        others = [other for other in players.present() if other.id != player.id]
        merged = [players.as_born(each) for each in players.ids_of(player.id) if each != player.id]
        if not (others or merged or player.name):
            return None
        return h.details("#player-more")[
            h.summary[tr("Merge or delete")],
            h.div(".actions")[
                (
                    button(tr("Same person as {name}", name=player_name(p)), UNITE(p.id))
                    for p in others
                ),
                (
                    button(tr("Separate from {name}", name=player_name(p)), SEPARATE(p.id))
                    for p in merged
                ),
                button(tr("Delete this player"), DELETE, "trash"),
            ],
        ]
