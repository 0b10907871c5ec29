"""Back up, and the part of Settings that offers it beside Restore and Undo."""

from contextlib import suppress

from owlsweeper.app import pages
from owlsweeper.app.context import Context
from owlsweeper.app.intent import LARGEST_UPLOAD
from owlsweeper.app.protocol.answer import Download
from owlsweeper.app.protocol.blocks import Block
from owlsweeper.app.saves.backup import Backup, write_backup
from owlsweeper.app.saves.games import game_key
from owlsweeper.app.saves.storage import BEFORE_RESTORE, UNSAVED, UnreachableError
from owlsweeper.app.settings.device import device_of
from owlsweeper.app.views import button, dialog_button
from owlsweeper.board.errors import OwlsweeperError
from owlsweeper.board.plurals import counted

TOO_BIG = f"A backup stops at {LARGEST_UPLOAD >> 20} MB, and this file is larger."

KEEP_SAVES = dialog_button("Keep your saves", "installing")
RESTORE: Block = {
    "type": "upload",
    "label": "Restore",
    "command": {"do": "restore"},
    "limit": LARGEST_UPLOAD,
    "too_big": TOO_BIG,
}


def backup_blocks(context: Context) -> list[Block]:
    actions = [button("Back up", {"do": "back-up"})]
    with suppress(UnreachableError):
        if BEFORE_RESTORE in context.saves.storage:
            actions.append(button("Undo the last restore", {"do": "undo-restore"}))
        if UNSAVED in context.saves.storage:
            actions.append(button("The other version", {"do": "undo-restore", "copy": UNSAVED}))
    if device_of(context.intent).may_lose_saves:
        actions.append(KEEP_SAVES)
    return [
        pages.heading("Your saves"),
        pages.aside(
            "They stay on this device. A backup is one file that holds them all; "
            "restoring one replaces what is here, and can be undone."
        ),
        pages.buttons(*actions),
        RESTORE,
    ]


def back_up(context: Context) -> None:
    try:
        backup, lacks = Backup.of(context.saves.everything()), []
    except UnreachableError as error:
        backup = Backup.of(error.at_hand, partial=True)
        lacks = [_what_is_missing(context, backup)]
    text = write_backup(backup)
    if len(text) > (room := LARGEST_UPLOAD * 99 // 100):  # else Restore would refuse it
        lacks += _leave_out(backup, len(text) - room)
        text = write_backup(backup)
    if lacks:
        context.answer["message"] = " ".join(lacks)
    context.answer["download"] = _download(context, text, partial=backup.partial)


def _leave_out(backup: Backup, excess: int) -> list[str]:
    """Cuts `excess` characters, and says what went. Replays go first: the player has the files."""
    sentences = []
    for keys, noun, words in [
        (backup.replays, "largest replay", "your {}"),
        (map(game_key, backup.games), "oldest game", "the reviews of your {}"),
    ]:
        left_out = 0
        for key in keys:
            if excess > 0:
                excess, left_out = excess - len(backup.records.pop(key)), left_out + 1
        if left_out:
            what = words.format(counted(left_out, noun))
            sentences.append(f"To fit, this backup leaves out {what}.")
    return sentences


def _what_is_missing(context: Context, backup: Backup) -> str:
    if not backup.records:
        raise OwlsweeperError("your saves cannot be read just now, so there is nothing to back up")
    missing = context.player.finished - len(backup.games)
    games = f"{counted(missing, 'finished game')}, and " if missing > 0 else ""
    return (
        "Your saves cannot be read just now, so this backup holds only what this window "
        f"remembers. It lacks {games}any board that was not opened here. Back up again later."
    )


def _download(context: Context, text: str, *, partial: bool) -> Download:
    name = f"owlsweeper-{context.intent.today.isoformat()}{'-partial' if partial else ''}"
    download: Download = {"name": f"{name}.json", "text": text}
    if device_of(context.intent).standalone:
        download["share"] = {
            "name": f"{name}.txt",  # Chromium shares text files, but not JSON
            "ready": "Your backup is ready, but has not been saved yet.",
            "label": "Save the backup",
            "instead": "Download",
        }
    return download
