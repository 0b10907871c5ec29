"""Times, tallies, the calendar and replays, from format 1."""

from owlsweeper.app.saves.format1.step import Step
from owlsweeper.app.saves.replays import ReplayList, SavedReplay
from owlsweeper.app.saves.tallies import BestTimes, LatestTimes, Tally, TallyIndex, Year

STEPS = [
    Step("best/.+", BestTimes),
    Step("times/.+", LatestTimes),
    Step("tally/.+", Tally),
    Step("tallies", TallyIndex),
    Step("year/.+", Year),
    Step("replays", ReplayList),
    Step("archive/replay/.+", SavedReplay),
]
