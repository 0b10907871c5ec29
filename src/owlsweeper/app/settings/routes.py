"""The dialogs of Settings, and their commands."""

from owlsweeper.app.context import Context
from owlsweeper.app.feature import Feature
from owlsweeper.app.protocol.commands.settings import BackUp
from owlsweeper.app.settings import backup, choices, installing, restore


def _back_up(context: Context) -> None:
    backup.back_up(context)
    installs = context.intent.read(BackUp).get("name") == "installing"
    context.answer["dialog"] = (installing if installs else choices).dialog(context)


FEATURE = Feature(
    dialogs={"settings": choices.dialog, "installing": installing.dialog},
    commands={
        "choose": choices.choose,
        "back-up": _back_up,
        "restore": restore.ask_to_restore,
        "confirm-restore": restore.restore,
        "undo-restore": restore.ask_to_undo,
        "confirm-undo": restore.undo,
        "delete-copy": restore.ask_to_delete,
        "confirm-delete": restore.delete,
    },
)
