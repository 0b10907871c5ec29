"""The dialog of Open a board, and its commands."""

from owlsweeper.app.feature import Feature
from owlsweeper.app.opening import batch, dialog

FEATURE = Feature(
    dialogs={"open": dialog.dialog},
    commands={
        "open": dialog.open_file,
        "begin-batch": batch.begin,
        "batch-file": batch.take_file,
        "end-batch": batch.end,
    },
)
