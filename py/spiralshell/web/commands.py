"""The actions that work on every screen."""

from importlib import import_module
from typing import TYPE_CHECKING

from spiralshell.web import notices
from spiralshell.web.play import opening

if TYPE_CHECKING:
    from spiralshell.web.app import App


class Commands:
    def __init__(self, app: "App") -> None:
        self.app = app

    def on_go(self, fragment: str) -> None:
        self.app.open(fragment)

    def on_play(self, game_name: str) -> None:
        """Back to the latest game of this kind."""
        self.app.screen.leave()
        self.app.show(opening.resume(self.app, game_name or self.app.game_name))

    def on_new_game(self, _: str) -> None:
        self.app.open_dialog("play.new_game")

    def on_show_menu(self, _: str) -> None:
        self.app.open_dialog("dialogs.menu")

    def on_show_settings(self, _: str) -> None:
        self.app.open_dialog("dialogs.settings")

    def on_show_shortcuts(self, _: str) -> None:
        self.app.open_dialog("dialogs.shortcuts")

    def on_show_rules(self, _: str) -> None:
        self.app.open_dialog("study.rules")

    def on_close(self, _: str) -> None:
        self.app.dialog = None

    def on_dismiss(self, name: str) -> None:
        self.app.dismiss(name)

    def on_switch(self, name: str) -> None:
        self.app.preferences.flip(name)

    def on_back_up(self, _: str) -> None:
        import_module("spiralshell.web.exports").download_backup(self.app)

    def on_retry_worker(self, _: str) -> None:
        self.app.dismiss("worker")
        self.app.thinker.start()

    def on_ready_offline(self, is_news: str) -> None:
        self.app.is_ready_offline = True
        if is_news:
            self.app.notify("offline", notices.READY_OFFLINE)

    def on_new_release(self, _: str) -> None:
        self.app.notify("release", notices.NEW_RELEASE)

    def on_update(self, _: str) -> None:
        self.app.dismiss("release")
        self.app.platform.switch_to_new_release()

    def on_redraw(self, _: str) -> None:
        """The system's theme changed; every action ends with a redraw."""
