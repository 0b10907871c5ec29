"""The places and dialogs of a position from another game."""

from owlsweeper.app.analysis import editor, position, position_size, screenshots
from owlsweeper.app.feature import Feature, Place

FEATURE = Feature(
    places={
        "position": Place(position.show, position.COMMANDS),
        "editor": Place(editor.show, editor.COMMANDS),
    },
    dialogs={"position-size": position_size.dialog, "crop": screenshots.dialog},
    commands={
        "read-picture": screenshots.read,
        "stop-reading": screenshots.stop,
        "start-empty": editor.start_empty,
        "resize": position_size.resize,
    },
)
