"""Back up, Restore and Undo, as the player meets them in Settings.

Restore and Undo act at once, unless the intent has `"step": "ask"`, as the page's buttons do. Then
the answer is a dialog that compares the saves, and its button sends the intent that acts.
"""

from contextlib import suppress

from owlsweeper.app.context import Context
from owlsweeper.app.intent import LARGEST_UPLOAD, BadIntentError
from owlsweeper.app.protocol.screens import Action, Block, Dialog, Download
from owlsweeper.app.saves import restoring
from owlsweeper.app.saves.backup import Backup, read_backup, write_backup
from owlsweeper.app.saves.decoding import DamagedError, decode
from owlsweeper.app.saves.games import SavedGame, game_key
from owlsweeper.app.saves.player import CLIMBED
from owlsweeper.app.saves.storage import BEFORE_RESTORE, UnreachableError
from owlsweeper.app.settings.device import device_of
from owlsweeper.app.views import button, dialog_button, strong
from owlsweeper.app.words import short_date
from owlsweeper.board.errors import OwlsweeperError, UnreadableError
from owlsweeper.board.plurals import counted

_TOO_BIG = f"A backup stops at {LARGEST_UPLOAD >> 20} MB, and this file is larger."
_SLOTS = {"last": BEFORE_RESTORE, "earlier": restoring.BEFORE_EARLIER_RESTORE}
_FACTS = ("Boards cleared", "Games to review", "Half-played boards", "The Climb", "Last finished")

KEEP_SAVES = dialog_button("Keep your saves", "installing")
RESTORE: Block = {
    "type": "upload",
    "label": "Restore",
    "command": {"do": "restore", "step": "ask"},
    "limit": LARGEST_UPLOAD,
    "too_big": _TOO_BIG,
}


def backup_blocks(context: Context) -> list[Block]:
    actions = [button("Back up", {"do": "back-up"})]
    with suppress(UnreachableError):
        if BEFORE_RESTORE in context.saves.storage:
            actions.append(button("Undo the last restore", {"do": "undo-restore", "step": "ask"}))
    if device_of(context.intent).may_lose_saves:
        actions.append(KEEP_SAVES)
    return [
        {"type": "heading", "text": "Your saves"},
        {
            "type": "aside",
            "text": "They stay on this device. A backup is one file that holds them all; "
            "restoring one replaces what is here, and can be undone.",
        },
        {"type": "buttons", "label": "", "actions": actions},
        RESTORE,
    ]


def back_up(context: Context) -> None:
    try:
        backup, lacks = Backup.of(context.saves.everything()), []
    except UnreachableError as error:
        backup = Backup.of(error.at_hand, partial=True)
        lacks = [_what_is_missing(context, backup)]
    text = write_backup(backup)
    # A backup must be one that Restore takes.
    if left_out := backup.leave_out_oldest_games(len(text) - LARGEST_UPLOAD * 99 // 100):
        text, games = write_backup(backup), counted(left_out, "oldest game")
        lacks.append(f"To fit, this backup leaves out the reviews of your {games}.")
    if lacks:
        context.answer["message"] = " ".join(lacks)
    context.answer["download"] = _download(context, text, partial=backup.partial)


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


def restore(context: Context) -> None:
    backup, here = _offered(context), Backup.of(_everything(context, "Restore"))
    if context.intent.get("step", str, "") == "ask":
        ticket = context.token()
        context.cache.offered_backup = {ticket: backup}
        context.answer["dialog"] = _ask_to_restore(backup, here, ticket)
        return
    restoring.restore(context.saves, backup, context.intent.id)
    context.place, context.answer["message"] = "", "Your saves are restored."


def _offered(context: Context) -> Backup:
    """The intent's file, or the one that the player was asked about."""
    if context.file is not None:
        if len(context.file) > LARGEST_UPLOAD:
            raise UnreadableError(_TOO_BIG)
        return read_backup(context.file)
    ticket = context.intent.get("ticket", str, "")
    if ticket not in context.cache.offered_backup:
        raise BadIntentError("Restore needs a file" + ("; choose it again" if ticket else ""))
    return context.cache.offered_backup[ticket]


def undo_restore(context: Context) -> None:
    everything, which = _everything(context, "Undo"), context.intent.get("which", str, "last")
    if _SLOTS.get(which) not in everything:
        raise BadIntentError("there is no restore to undo")
    if context.intent.get("step", str, "") == "ask":
        context.answer["dialog"] = _ask_to_undo(everything, which)
        return
    restoring.undo(context.saves, _SLOTS[which], context.intent.id)
    context.place, context.answer["message"] = "", "The saves that were replaced are back."


def _everything(context: Context, command: str) -> dict[str, str]:
    try:
        return context.saves.everything()
    except UnreachableError:
        raise OwlsweeperError(
            f"{command} must wait until your saves can be read again; nothing was changed"
        ) from None


def _ask_to_restore(backup: Backup, here: Backup, ticket: str) -> Dialog:
    text = "The backup will replace all the saves that are here, and your settings."
    if backup.partial:
        text = (
            "This backup is not whole: it was made while the saves could not be read. Its boards, "
            "times and settings will replace those here. What it lacks will stay as it is."
        )
    text += " Undo, in Settings, leads back to your own saves."
    yes = button("Restore this backup", {"do": "restore", "ticket": ticket})
    return _question("Restore this backup?", text, here, ("The backup", backup), [strong(yes)])


def _ask_to_undo(everything: dict[str, str], which: str) -> Dialog:
    text = "The saves that were replaced will come back. Those here are kept, for a second Undo."
    actions = [strong(button("Undo the restore", {"do": "undo-restore", "which": which}))]
    if which == "last" and _SLOTS["earlier"] in everything:
        actions.append(
            button("Go further back", {"do": "undo-restore", "step": "ask", "which": "earlier"})
        )
    title = "Undo the last restore?" if which == "last" else "Undo the restore before that?"
    kept = restoring.kept_in(_SLOTS[which], everything)
    return _question(title, text, Backup.of(everything), ("After Undo", kept), actions)


def _question(
    title: str, text: str, here: Backup, other: tuple[str, Backup], actions: list[Action]
) -> Dialog:
    heading, coming = other
    rows = zip(_FACTS, _facts(here), _facts(coming), strict=True)
    cancel = dialog_button("Cancel", "settings")
    blocks: list[Block] = [
        {"type": "text", "text": text},
        {
            "type": "table",
            "label": "",
            "head": ["", "Here now", heading],
            "rows": [list(row) for row in rows],
        },
        {"type": "buttons", "label": "", "actions": [*actions, cancel]},
    ]
    return {"name": title, "title": title, "blocks": blocks}


def _facts(backup: Backup) -> list[str]:
    """In the order of _FACTS."""
    player, games, last_game = restoring.player_in(backup), backup.games, "none"
    with suppress(DamagedError):
        if games and (ended := decode(SavedGame, backup.records[game_key(games[-1])]).score.ended):
            last_game = short_date(ended[1])
    return [
        f"{sum(player.cleared.values()):,}",
        f"{len(games):,}",
        f"{len(player.half_played):,}",
        "finished" if player.climb == CLIMBED else f"step {player.climb}",
        last_game,
    ]
