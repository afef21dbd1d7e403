"""“Who is playing?”: everyone with their progress, those in the trash, and adding a list."""

import re
from dataclasses import dataclass

import htpy as h

from spiralshell.formats.names import plain_name
from spiralshell.games import all_games, rules_for
from spiralshell.language import tr, trn
from spiralshell.phrases import Phrase
from spiralshell.storage.players import Player
from spiralshell.storage.points import rating
from spiralshell.storage.storage import Storage
from spiralshell.study.lessons import lessons_for
from spiralshell.web.dialogs.player_form import PlayerForm, new_player
from spiralshell.web.seams.actions import Action, ActionWith, Fields, form_action, on
from spiralshell.web.seams.routes import Page, Route
from spiralshell.web.shell.screen import Dialog
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets.controls import acting, button, form, submit
from spiralshell.web.widgets.faces import player_face, player_name

CHOOSE, EDIT = ActionWith("choose_player", str), ActionWith("edit_player", str)
BRING_BACK = ActionWith("bring_back_player", str)
ASK_TO_ERASE, ERASE = ActionWith("ask_to_erase", str), ActionWith("erase_player", str)
ADD, ADD_LIST = Action("add_player"), form_action("add_players")

MOST_AT_ONCE = 60
_BULLET = re.compile(r"^\W*(?:\d+[-.):,;\s]+)?")
_HEADING = re.compile(
    r"(?i)(?:(?:first |last |sur)?names?|players?|(?:pr[ée])?noms?|joueurs?|classe?|\W)+"
)


def names_in(text: str) -> list[str]:
    """One a line, as a list or a spreadsheet gives them; or one line, with commas between."""
    lines = [line for line in text.splitlines() if line.strip() and not line.rstrip().endswith(":")]
    items = re.split(r"[,;\t]| (?:and|et|&) ", lines[0]) if len(lines) == 1 else lines
    names = (re.sub(r'[,;\t"]+', " ", _BULLET.sub("", item)) for item in items)
    return [
        plain for name in names if (plain := plain_name(name)) and not _HEADING.fullmatch(plain)
    ]


@dataclass
class WhoIsPlaying(Dialog):
    ui: Ui
    storage: Storage
    game_name: str
    erasing: str = ""  # the player whom the dialog asks about
    lists_added: int = 0
    news: Phrase | None = None

    def title(self) -> str:
        return tr("Who is playing?")

    @on(CHOOSE)
    def choose(self, player_id: str) -> None:
        self.storage.choose_player(player_id)
        self.ui.go(Route(Page.GAMES))

    @on(ADD)
    def add(self) -> None:
        """Whoever has played so far is named first, or nobody could tell the two apart."""
        storage = self.storage
        if storage.player.name:
            self.ui.open_over(PlayerForm(self.ui, storage, new_player(storage), lambda _: None))
            self.ui.focus("dialog input")
        else:
            self.ui.open_over(PlayerForm(self.ui, storage, storage.player, lambda _: self.add()))

    @on(ADD_LIST)
    def add_list(self, fields: Fields) -> None:
        storage, text = self.storage, fields["names"]
        names = names_in(text[: 200 * MOST_AT_ONCE])
        if not 0 < len(names) <= MOST_AT_ONCE or len(text) > 200 * MOST_AT_ONCE:
            self.ui.refuse(Phrase("Give from 1 to {limit} names, one a line.", limit=MOST_AT_ONCE))
            return
        twice = []
        for name in names:
            if storage.players.all_named(name):
                twice.append(name)
            else:
                storage.players.put(new_player(storage, name), storage.now())
        if storage.is_blank(storage.player.id):
            storage.switch_player(next(p.id for p in storage.players.present() if p.name))
        self.lists_added += 1
        self.news = Phrase("Players added: {names}.", names=len(names) - len(twice))
        self.ui.storage_changed()
        if twice:
            self.ui.refuse(Phrase("Already here, so not added: {names}.", names=", ".join(twice)))

    @on(EDIT)
    def edit(self, player_id: str) -> None:
        def edited(now: Player) -> None:
            if now.is_deleted:
                self.news = Phrase("{name} is now under “Deleted players”.", name=player_name(now))
            elif now.id != player.id:
                names = {"name": player_name(player), "other": player_name(now)}
                self.news = Phrase("{name} and {other} are now one player.", **names)

        player, self.news = self.storage.players.find(player_id), None
        self.ui.open_over(PlayerForm(self.ui, self.storage, player, edited))

    @on(BRING_BACK)
    def bring_back(self, player_id: str) -> None:
        storage = self.storage
        storage.players.put(storage.players.find(player_id)._replace(is_deleted=False))
        self.news = None
        if storage.is_blank(storage.player.id):
            storage.switch_player(player_id)
        self.ui.storage_changed()

    @on(ASK_TO_ERASE)
    def ask_to_erase(self, player_id: str) -> None:
        self.erasing = player_id

    @on(ERASE)
    def erase(self, player_id: str) -> None:
        self.storage.delete_for_good(player_id)
        self.news = None
        self.ui.storage_changed()

    def render(self) -> h.Node:
        players, title = self.storage.players, rules_for(self.game_name).title
        deleted = [player for player in players.everyone() if player.is_deleted]
        names = h.textarea(name="names", rows=5, data_draft=True)
        return [
            h.p(".remark", role="status")[tr(self.news)] if self.news else None,
            h.p(".note")[tr("Lessons, crowns and points in {game}:", game=title)],
            map(self._row, players.present()),
            button(tr("Add a player"), ADD, "plus"),
            h.details(id=f"add-list-{self.lists_added}")[
                h.summary[tr("Add a list of names")],
                form(ADD_LIST)[
                    h.label(".field")[h.span[tr("One name a line")], names],
                    submit(tr("Add them all")),
                ],
            ],
            bool(deleted)
            and h.details("#deleted-players")[
                h.summary[tr("Deleted players ({count})", count=len(deleted))],
                h.ul(".cards")[map(self._deleted, deleted)],
            ],
        ]

    def _row(self, player: Player) -> h.Element:
        is_current, name = player.id == self.storage.player.id, player_name(player)
        pick = h.button(
            acting(CHOOSE(player.id)), type="button", aria_pressed=str(is_current).lower()
        )
        about = h.span(".note")[_summary(self.storage, player, self.game_name)]
        edit = button(tr("Change {name}", name=name), EDIT(player.id), "edit", "bare")
        return h.div(".player")[pick[player_face(player)], about, edit]

    def _deleted(self, player: Player) -> h.Element:
        name = player_name(player)
        if player.id == self.erasing:
            words = tr("{name}’s name, games and progress will be gone for good.", name=name)
            answers = [
                button(tr("Cancel"), ASK_TO_ERASE("")),
                button(tr("Yes, delete"), ERASE(player.id), "trash"),
            ]
        else:
            words = name
            answers = [
                button(tr("Bring back"), BRING_BACK(player.id), "undo"),
                button(tr("Delete for good"), ASK_TO_ERASE(player.id), "trash"),
            ]
        return h.li(".card")[h.p[h.b[words]], h.div(".row")[answers]]


def _summary(storage: Storage, player: Player, game_name: str) -> str:
    progress = storage.progress_of(player.id)
    lessons = sum(progress.has_learned(game_name, each.id) for each in lessons_for(game_name))
    points = rating(progress, game_name)
    parts = [
        trn("{count} lesson", "{count} lessons", lessons),
        trn("{count} crown", "{count} crowns", len(progress.crowns(game_name))),
        tr("{points} points", points=points.points) * bool(points.tries),
    ]
    return " · ".join(filter(None, parts))


def whole_summary(storage: Storage, player: Player) -> str:
    """Enough to know someone by."""
    held = storage.library.everyones(*storage.players.ids_of(player.id))
    games, progress = sum(player.id in g.holders for g in held), storage.progress_of(player.id)
    puzzles = sum(len(progress.puzzles_tried(name)) for name in all_games())
    played = trn("{count} game", "{count} games", games)
    return f"{played} · {trn('{count} puzzle', '{count} puzzles', puzzles)}"
