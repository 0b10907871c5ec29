"""The places and dialogs of a position from another game."""

from owlsweeper.app.analysis import answer, dialogs, editor, screenshots, size
from owlsweeper.app.feature import Feature, Place

FEATURE = Feature(
    places={
        "position": Place(answer.show, answer.COMMANDS),
        "editor": Place(editor.show, editor.COMMANDS),
    },
    dialogs={
        "position-size": size.dialog,
        "total": dialogs.total_dialog,
        "whole": dialogs.whole_dialog,
        "remove-position": dialogs.remove_dialog,
        "crop": screenshots.dialog,
    },
    commands={
        "read-picture": screenshots.read,
        "stop-reading": screenshots.stop,
        "start-empty": editor.start_empty,
        "resize": size.resize,
        "remove-position": dialogs.remove,
    },
)
