"""Games won and lost: every level in two tables, and one in full at `records/level/NAME`."""

from owlsweeper.app import pages
from owlsweeper.app.context import Context, NoSuchPlaceError
from owlsweeper.app.play import entries
from owlsweeper.app.protocol.blocks import Action, Block
from owlsweeper.app.protocol.screens import PageScreen
from owlsweeper.app.records.best_times import list_button
from owlsweeper.app.records.plots import speed_plot, time_plot
from owlsweeper.app.records.titles import place_on_contents, title_of_list
from owlsweeper.app.saves.games import Cause
from owlsweeper.app.saves.tallies import TALLY_INDEX, LatestTimes, Tally, TallyIndex
from owlsweeper.app.views import CONTENTS, link
from owlsweeper.app.words import short_date

_CAUSES: dict[Cause, str] = {
    "slip": "A slip",
    "needless-guess": "A needless guess",
    "worse-guess": "A worse guess",
    "bad-luck": "Bad luck",
}
_WHAT_COUNTS = (
    "Only your first go at a board counts as a game. If you take back a mine and clear the board, "
    "you have won with help. If you leave it for a new board, you have given up."
)
_WHAT_CAUSES = (
    "A slip: the numbers showed that the cell was a mine. A needless guess: there was a certain "
    "move elsewhere. A worse guess: you had to guess, but another cell was a better bet. "
    "Bad luck: you had to guess, and chose well."
)


def overview(context: Context) -> list[Block]:
    tallies = _tallies(context)
    if not tallies:
        return _uncounted_games(context)
    games: list[list[str | Action]] = []
    losses = []
    for name, tally in tallies.items():
        title = title_of_list(name)
        figures = [f"{_played(tally):,}", f"{tally.won:,}", _rate(tally), f"{tally.run:,}"]
        games.append([link(title, f"records/level/{name}"), *figures])
        if any(tally.lost.values()):
            losses.append([title, *(f"{tally.lost.get(cause, 0):,}" for cause in _CAUSES)])
    blocks = [
        pages.table("Games", ["Level", "Played", "Won", "Win rate", "Wins in a row"], games),
        pages.aside(f"Choose a level to see how your times have changed. {_WHAT_COUNTS}"),
        *_uncounted_games(context),
    ]
    if losses:
        head = ["Level", *_CAUSES.values()]
        blocks += [pages.table("Losses", head, losses), pages.aside(_WHAT_CAUSES)]
    return blocks


def show(context: Context) -> PageScreen:
    name = "/".join(context.address[1:])
    tally = _tallies(context).get(name)
    if tally is None:
        raise NoSuchPlaceError("no game of that level has been counted")
    blocks = [_games(tally), pages.aside(_WHAT_COUNTS), *_uncounted_games(context)]
    if any(tally.lost.values()):
        blocks += [_losses(tally), pages.aside(_WHAT_CAUSES)]
    latest = context.saves.get(f"times/{name}", LatestTimes)
    if latest and latest.times:
        blocks.append(time_plot(name, "Time", latest))
        if not name.startswith(entries.SQUARES) and (speeds := speed_plot(latest)):
            blocks.append(speeds)
    foot = [list_button("Best Times", name), CONTENTS]
    back = link("Records", "records")
    return pages.page(context.place, title_of_list(name), blocks, back=back, foot=foot)


def _tallies(context: Context) -> dict[str, Tally]:
    """The tallies that hold a game, by name, in the order of the contents page."""
    names = context.saves.get_or_new(TALLY_INDEX, TallyIndex).names
    return {
        name: tally
        for name in sorted(names, key=place_on_contents)
        if (tally := context.saves.get(f"tally/{name}", Tally)) and _played(tally)
    }


def _uncounted_games(context: Context) -> list[Block]:
    """An aside, if some games were played before Records began to count them."""
    index = context.saves.get_or_new(TALLY_INDEX, TallyIndex)
    if index.since:
        start = f"since {short_date(index.since)}"
    elif context.player.finished and not index.names:
        start = "from now"
    else:
        return []
    text = f"Games played, won and lost are counted {start}. Your earlier games were not counted."
    return [pages.aside(text)]


def _played(tally: Tally) -> int:
    return tally.won + sum(tally.lost.values()) + tally.given_up


def _rate(tally: Tally) -> str:
    """The win rate, rounded, but to 0% or 100% only if it is exactly that."""
    played = _played(tally)
    percent = round(100 * tally.won / played)
    return f"{min(max(percent, 1), 99) if 0 < tally.won < played else percent}%"


def _games(tally: Tally) -> Block:
    figures = {
        "Played": f"{_played(tally):,}",
        "Won": f"{tally.won:,}",
        "Of those, with help": f"{tally.won_with_help:,}",
        "Lost": f"{sum(tally.lost.values()):,}",
        "Given up": f"{tally.given_up:,}",
        "Win rate": _rate(tally),
        "Wins in a row": f"{tally.run:,}",
        "Most wins in a row": f"{tally.longest_run:,}",
    }
    return pages.table("Games", ["", ""], figures.items())


def _losses(tally: Tally) -> Block:
    rows = [[words, f"{tally.lost.get(cause, 0):,}"] for cause, words in _CAUSES.items()]
    if unknown := tally.lost.get("unknown"):
        rows.append(["Too tangled to judge", f"{unknown:,}"])
    return pages.table("Losses", ["Cause", "Games"], rows)
