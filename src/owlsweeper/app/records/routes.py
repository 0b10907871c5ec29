"""The places of Records, and the dialog of Best Times."""

from owlsweeper.app.feature import Feature, Place
from owlsweeper.app.records import best_times, overview

FEATURE = Feature(
    places={"records": Place(overview.show), "games": Place(overview.show_games)},
    dialogs={"best-times": best_times.dialog},
)
