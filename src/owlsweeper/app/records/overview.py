"""Records, at `records` or `records/YYYY-MM`, and the list of games, at `games/NEWEST`."""

from datetime import date

from owlsweeper.app import pages
from owlsweeper.app.context import Context, NoSuchPlaceError
from owlsweeper.app.intent import is_number, read_date
from owlsweeper.app.play import entries, run_of_days, tally
from owlsweeper.app.play.time_lists import PLOTTED, list_title
from owlsweeper.app.protocol.screens import Block, PageScreen
from owlsweeper.app.records import levels
from owlsweeper.app.records.calendar import calendar
from owlsweeper.app.records.plots import time_plot
from owlsweeper.app.saves.games import SavedGame, game_key
from owlsweeper.app.saves.tallies import LatestTimes
from owlsweeper.app.views import CONTENTS, dialog_button, link
from owlsweeper.board.plurals import counted

_LATEST_GAMES = 5
_GAMES_A_PAGE = 15
_CALENDAR_RULE = "You can play any earlier day. Only a board begun on its own day adds to the run."


def show(context: Context) -> PageScreen:
    if context.address[:1] == ["level"]:
        return levels.show(context)
    today, cleared = context.intent.today, context.player.cleared
    month = read_date(f"{context.address[0]}-01") if context.address else today.replace(day=1)
    run = run_of_days.length(context.saves, today)
    told = f"You have cleared {counted(sum(cleared.values()), 'board')}."
    if not cleared:
        told = "Nothing is cleared yet. Your boards and times will be noted here."
    if run:
        told += f" Your run of Today stands at {counted(run, 'day')}."
    blocks = [
        pages.owl(told),
        calendar(context, min(month, today.replace(day=1))),
        pages.aside(_CALENDAR_RULE),
        *levels.overview(context),
    ]
    if cleared:
        rows = [
            [name, f"{cleared[level]:,}"]
            for level, name in entries.NAMES.items()
            if level in cleared
        ]
        blocks.append(pages.table("Boards cleared", ["Level", "Cleared"], rows))
    for name in PLOTTED:
        latest = context.saves.get(f"times/{name}", LatestTimes)
        if latest and latest.times:
            blocks.append(time_plot(name, list_title(name), latest))
    blocks += _games(context, context.player.finished, _LATEST_GAMES)
    foot = [dialog_button("Best Times", "best-times")]
    return pages.page(context.place, "Records", blocks, foot=foot)


def show_games(context: Context) -> PageScreen:
    if len(context.address) != 1 or not is_number(context.address[0]):
        raise NoSuchPlaceError
    newest = min(int(context.address[0]), context.player.finished)
    blocks, back = _games(context, newest, _GAMES_A_PAGE), link("Records", "records")
    return pages.page(f"games/{newest}", "Earlier games", blocks, back=back, foot=[CONTENTS])


def _games(context: Context, newest: int, count: int) -> list[Block]:
    games = []
    for number in range(newest, max(newest - count, 0), -1):
        saved = context.saves.get(game_key(number), SavedGame)
        if saved and saved.score.ended:
            _, day = saved.score.ended
            when = entries.day_words(day, context.intent.today)
            clock = entries.clock_words(saved.origin, saved.play.clock)
            detail = f"{when}, {tally.outcome_words(saved)}, {clock}"
            title = entries.title_of(saved.origin, date.fromisoformat(day))
            games.append(link(title, f"review/{number}", detail))
    if newest > count:
        games.append(link("Earlier games", f"games/{newest - count}", f"{newest - count:,} more"))
    return pages.entries("Games to review", games)
