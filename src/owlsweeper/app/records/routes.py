"""The places of Records, and the dialog of Best Times."""

from owlsweeper.app.feature import Feature, Place
from owlsweeper.app.records import best_times, games, overview

FEATURE = Feature(
    places={"records": Place(overview.show), "games": Place(games.show)},
    dialogs={"best-times": best_times.dialog},
)
