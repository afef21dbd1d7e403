"""Keeping what is stored: asking the browser to, and making a copy where it will not."""

from spiralshell.phrases import Phrase
from spiralshell.storage.storage import Storage
from spiralshell.web.shell.notices import Notice
from spiralshell.web.shell.ui import Ui

_DAYS_BETWEEN_COPIES = 7  # Safari may delete a site's data after so many without a visit


def ask_browser(ui: Ui, storage: Storage) -> None:
    """For a calm moment, such as the end of a game: Firefox puts the question to the player."""

    def answered(is_kept: bool) -> None:
        device.is_kept = is_kept

    device = storage.device
    if not device.has_asked_to_keep:
        device.has_asked_to_keep = True
        ui.platform.keep_storage(lambda is_kept: ui.run(answered, is_kept))


def is_copy_due(storage: Storage) -> bool:
    age = (storage.now() - storage.device.copied) / (24 * 3600 * 1000)
    return storage.device.is_kept is False and not 0 <= age < _DAYS_BETWEEN_COPIES


def save_copy(ui: Ui, storage: Storage, *, may_share: bool) -> None:
    """To the share sheet where there is one, since a phone's downloads are hard to find again."""
    from spiralshell.storage.backup import write_backup
    from spiralshell.web.files.exports import download, file_name

    def done(worked: bool) -> None:
        if worked:
            storage.device.copied = storage.now()
            ui.notify("copy", Notice(Phrase("Your copy is made. Keep it somewhere safe.")))
        else:
            ui.notify("copy", Notice(Phrase("No copy was made.")))

    platform, text, words = ui.platform, write_backup(storage), "spiralshell backup"
    if may_share and platform.can_share_files:
        name = file_name(platform, words, "txt")
        platform.share_file(name, text, lambda worked: ui.run(done, worked))
    else:
        download(platform, words, "json", text)
        done(True)
