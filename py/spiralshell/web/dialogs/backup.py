"""Taking everything away: as a file, or as text where files cannot be downloaded."""

from dataclasses import dataclass

import htpy as h

from spiralshell.language import tr
from spiralshell.storage.backup import write_backup
from spiralshell.storage.storage import Storage
from spiralshell.web.dialogs.copying import copy
from spiralshell.web.files.keeping import save_copy
from spiralshell.web.seams.actions import Action, on
from spiralshell.web.seams.commands import SAVE_COPY
from spiralshell.web.shell.screen import Dialog
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets.controls import button

DOWNLOAD, COPY = Action("download_backup"), Action("copy_backup")


@dataclass
class Backup(Dialog):
    ui: Ui
    storage: Storage
    is_copied: bool = False

    def title(self) -> str:
        return tr("Back up everything")

    @on(SAVE_COPY)
    def send(self) -> None:
        save_copy(self.ui, self.storage, may_share=True)

    @on(DOWNLOAD)
    def download(self) -> None:
        save_copy(self.ui, self.storage, may_share=False)

    @on(COPY)
    def copy(self) -> None:
        def copied() -> None:
            self.is_copied, self.storage.device.copied = True, self.storage.now()

        copy(self.ui, write_backup(self.storage), copied)

    def render(self) -> h.Node:
        platform = self.ui.platform
        moving = tr(
            "Moving to another device, to the home screen, or out of a chat app? "
            "Copy it here. There, paste it in Me, “Import or restore”."
        )
        empty = tr("On an iPhone or iPad, the app on the home screen starts empty.")
        return [
            h.p[tr("A backup holds every player’s games, lessons, crowns and points.")],
            h.div(".row")[
                platform.can_share_files and button(tr("Send…"), SAVE_COPY, "share", "primary"),
                button(
                    tr("Download"), DOWNLOAD, "download", "primary" * (not platform.can_share_files)
                ),
                button(tr("Copy"), COPY, "copy"),
                h.span(aria_live="polite")[self.is_copied and tr("Copied.")],
            ],
            platform.installs_empty and h.p(".remark")[empty],
            h.p(".note")[moving],
        ]
