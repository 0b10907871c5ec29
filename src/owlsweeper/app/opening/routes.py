"""The dialog of Open a board, and its command."""

from owlsweeper.app.feature import Feature
from owlsweeper.app.opening import dialog

FEATURE = Feature(dialogs={"open": dialog.dialog}, commands={"open": dialog.open_file})
