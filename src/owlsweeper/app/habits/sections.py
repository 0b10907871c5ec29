"""The parts of the page of habits. One that has nothing to tell is left out."""

import re

from owlsweeper.app import pages
from owlsweeper.app.learn import lessons
from owlsweeper.app.play.time_lists import list_title
from owlsweeper.app.protocol.blocks import Action, Block
from owlsweeper.app.records.plots import speed_plot, time_plot
from owlsweeper.app.review.replays import board_words
from owlsweeper.app.saves.tallies import LatestTimes
from owlsweeper.app.views import link
from owlsweeper.board.plurals import counted
from owlsweeper.game import habits
from owlsweeper.game.habits import GameSummary, LevelGames
from owlsweeper.owl.coaching import THREE_BV, WASTED
from owlsweeper.owl.english import capital, time_words

_LEVELS_LISTED = 8
_LEVELS_PLOTTED = 3
_WINS_PLOTTED = 100
"""More dots run together on a phone."""

_PAUSES = (
    "This time went on long pauses, while such a move was there to find. "
    "Choose a pattern for its lesson."
)
_LOSS_TERMS = (
    "A guess is forced when no cell is sure to be safe, and needless when one is. "
    "A proved mine is one that the numbers had shown."
)
_WASTES = (
    "Changed nothing",
    "Flags never used to open round a number",
    "Question marks, and flags taken off",
)


def blocks(by_name: dict[str, GameSummary], here: str) -> list[Block]:
    """`by_name` has the oldest game first, and its keys are those of `review/NAME`."""
    games, reviews = list(by_name.values()), [f"review/{name}" for name in by_name]
    if not games:
        return []
    found = [
        *_speed(habits.levels(games)),
        *_patterns(games, reviews, here),
        *_losses(games, reviews),
        *_waste(games, reviews),
    ]
    if unsure := sum(game.mines_move for game in games):
        moved = f"Mines moved during play in {counted(unsure, 'game')}"
        found.append(pages.aside(f"{moved}, whose pauses and losses are left out."))
    return found


def _title(level: LevelGames) -> str:
    size = re.fullmatch(r"(\d{1,3})x(\d{1,3})x(\d{1,5})", level.name)
    return board_words(*map(int, size.groups())) if size else list_title(level.name)


def _speed(levels: list[LevelGames]) -> list[Block]:
    rows = [
        [_title(one), f"{len(one.wins):,} of {one.games:,}", time_words(one.best) * bool(one.best)]
        for one in levels[:_LEVELS_LISTED]
    ]
    label = "Speed" if len(levels) == len(rows) else f"Speed on the {len(rows)} most played"
    plotted = [level for level in levels if len(level.wins) > 1][:_LEVELS_PLOTTED]
    plots = [_trend(level) for level in plotted]
    if any(_raced_wins(level) for level in plotted):
        plots.append(pages.aside(THREE_BV))
    if not plots:
        plots = [pages.aside("The trend of speed will show once a level has two wins.")]
    return [pages.table(label, ["Level", "Won", "Best time"], rows), *plots]


def _raced_wins(level: LevelGames) -> list[GameSummary]:
    """The wins that have a 3BV per second, if there are enough of them for a trend."""
    wins = [win for win in level.wins if win.clicks and win.milliseconds]
    return wins if len(wins) > 1 else []


def _trend(level: LevelGames) -> Block:
    """3BV per second where games are raced, since it allows for the board. Elsewhere, the time."""
    raced = _raced_wins(level)
    wins = (raced or level.wins)[-_WINS_PLOTTED:]
    times = [(win.milliseconds, win.helped) for win in wins]
    latest = LatestTimes(times, [win.three_bv_done for win in wins])
    plot = speed_plot(latest) if raced else None
    if plot is None:
        return time_plot(level.name, f"{_title(level)}: time", latest)
    speeds = [1000 * win.three_bv_done / win.milliseconds for win in wins]
    half = len(wins) // 2
    plot["label"] = f"{_title(level)}: 3BV per second"
    plot["words"] = (
        f"The last {len(wins)} wins, oldest first: {sum(speeds[:half]) / half:.2f} on average in "
        f"the earlier half, and {sum(speeds[-half:]) / half:.2f} in the later."
    )
    return plot


def _patterns(games: list[GameSummary], reviews: list[str], here: str) -> list[Block]:
    rows: list[list[str | Action]] = []
    for cost in habits.costs(games):
        game, move = cost.worst
        rows.append(
            [
                lessons.link_to(cost.pattern, here, cost.name) if cost.pattern else cost.name,
                f"{cost.lost / 1000:,.1f}",
                f"{cost.games:,}",
                link("Watch", f"{reviews[game]}/{move + 1}"),
            ]
        )
    head = ["Pattern", "Seconds", "Games", "Longest"]
    return [pages.table("What costs the most time", head, rows), pages.aside(_PAUSES)] * bool(rows)


def _losses(games: list[GameSummary], reviews: list[str]) -> list[Block]:
    rows: list[list[str | Action]] = [
        [
            capital(habits.LOSS_WORDS[cause]),
            f"{len(lost):,}",
            link("Watch", f"{reviews[lost[-1]]}/{games[lost[-1]].moves}"),
        ]
        for cause, lost in habits.losses(games)
    ]
    table = pages.table("How games are lost", ["Cause", "Games", "The latest"], rows)
    return [table, pages.aside(_LOSS_TERMS)] * bool(rows)


def _waste(games: list[GameSummary], reviews: list[str]) -> list[Block]:
    total, clicks = habits.total_waste(games), sum(game.clicks for game in games)
    if not total.clicks:
        return []
    rows: list[list[str | Action]] = []
    for kind, (words, count) in enumerate(zip(_WASTES, total[:3], strict=True)):
        if count:
            worst = max(range(len(games)), key=lambda game: games[game].waste[:3][kind])
            rows.append(
                [words, f"{count:,}", f"{count / clicks:.0%}", link("Review", reviews[worst])]
            )
    counts = f"That was {total.clicks:,} of {clicks:,} clicks."
    table = pages.table("Where clicks are wasted", ["Kind", "Clicks", "Share", "Worst"], rows)
    return [table, pages.aside(f"{WASTED} {counts}")]
