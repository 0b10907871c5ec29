"""Replays that were brought in: keeping them, and their list, at `replays` and `replays/PAGE`."""

from hashlib import sha256

from owlsweeper.app import pages
from owlsweeper.app.context import Context
from owlsweeper.app.intent import QuestionError
from owlsweeper.app.play import entries
from owlsweeper.app.protocol.screens import Action, PageScreen
from owlsweeper.app.saves.decoding import DamagedError
from owlsweeper.app.saves.replays import (
    OLDER_REPLAYS,
    REPLAY_LIST,
    REPLAYS,
    ReplayLine,
    ReplayList,
    SavedReplay,
    packed,
    unpacked,
)
from owlsweeper.app.views import button, dialog_button, link, strong
from owlsweeper.app.words import sentence
from owlsweeper.board.errors import UnreadableError
from owlsweeper.board.plurals import counted
from owlsweeper.dealing.levels import LEVELS
from owlsweeper.game.played_game import PlayedGame
from owlsweeper.owl.english import time_words

A_PAGE = 20
"""Lines on a page of the list, and in the record that holds its latest part."""
MOST_CLICKS_KEPT = 20_000
PREFIX = "replay-"
"""A replay's review is at `review/replay-NAME`."""

_RULE = (
    "Replays are kept here until you remove them, without their players' names. "
    "They enter no Best Times or Records."
)


def open_file(context: Context, file: bytes) -> bool:
    """Open a replay's review. False if the file holds no game, and is to be read as a board."""
    # Imported late: the contents page needs this module, and should not wait for the readers.
    from owlsweeper.formats.read import is_replay, read_board, read_replay
    from owlsweeper.formats.text import is_binary, plain_text

    if not is_replay(file):
        return False
    try:
        bring_in(context, read_replay(file))
    except UnreadableError as error:
        read_board(file)  # raises if there is not even a board to offer
        if is_binary(plain_text(file)):
            raise QuestionError(
                str(error), [button("Play its board", {"do": "open", "board_only": True})]
            ) from None
        context.answer["message"] = f"{sentence(str(error))} Here is its board."
        return False
    return True


def bring_in(context: Context, replay: PlayedGame) -> None:
    """Keep a replay, and go to its review. Its content names it, so it is kept only once."""
    if max(len(replay.clicks), len(replay.moves)) > MOST_CLICKS_KEPT:
        raise UnreadableError(
            f"replays to watch stop at {MOST_CLICKS_KEPT:,} clicks, and this one has more"
        )
    if not replay.moves:
        raise UnreadableError("no move was made in this replay")
    saved = packed(replay)
    # Reviews are cached by this name, so it covers all that a review is worked out from.
    game = (saved.board, saved.moves, saved.clicks, saved.clock, saved.mines_move)
    name = sha256(repr((*game, saved.mismatch or "")).encode()).hexdigest()[:10]
    context.saves.put(REPLAYS + name, saved)
    _relist(context, name, ReplayLine.of(name, replay))
    context.place = f"review/{PREFIX}{name}"


def board_words(width: int, height: int, mines: int) -> str:
    for level in (LEVELS[name] for name in entries.CLASSIC):
        if (level.grid.width, level.grid.height, level.mines) == (width, height, mines):
            return level.name
    return f"{width} by {height}, {counted(mines, 'mine')}"


def load(context: Context, name: str) -> PlayedGame | None:
    if not (name.isascii() and name.isalnum()):
        return None
    saved = context.saves.get(REPLAYS + name, SavedReplay)
    try:
        if saved:
            return unpacked(saved)
    except DamagedError:
        context.saves.set_aside(REPLAYS + name)
    _relist(context, name)
    return None


def remove(context: Context, name: str) -> None:
    context.saves.put(REPLAYS + name, None)
    _relist(context, name)


def _lines(context: Context) -> list[ReplayLine]:
    """The whole list. A part that was rebuilt after damage repeats the other's lines."""
    parts = [context.saves.get_or_new(key, ReplayList) for key in (REPLAY_LIST, OLDER_REPLAYS)]
    return list({line.name: line for part in parts for line in part.lines}.values())


def _relist(context: Context, name: str, *first: ReplayLine) -> None:
    """Take a replay's line out of the list, and put any new one at its head."""
    lines = [*first, *(line for line in _lines(context) if line.name != name)]
    latest = context.saves.get_or_new(REPLAY_LIST, ReplayList)
    older = context.saves.get_or_new(OLDER_REPLAYS, ReplayList)
    latest.lines, older.lines = lines[:A_PAGE], lines[A_PAGE:]
    latest.older = len(older.lines)


def link_to_list(context: Context) -> list[Action]:
    """The line on the contents page, once a replay has been brought in."""
    latest = context.saves.get_or_new(REPLAY_LIST, ReplayList)
    kept = len(latest.lines) + latest.older
    return [link("Replays", "replays", f"{kept:,} kept")] if kept else []


def _link_to(line: ReplayLine) -> Action:
    label = board_words(line.width, line.height, line.mines)
    detail = f"{line.result}, {time_words(line.milliseconds)}"
    return link(label, f"review/{PREFIX}{line.name}", detail)


def show_list(context: Context) -> PageScreen:
    lines = _lines(context)
    shown, page, _ = pages.paged(context, lines, A_PAGE)
    links = [_link_to(line) for line in shown]
    if (more := len(lines) - page * A_PAGE) > 0:
        links.append(link("Earlier replays", f"replays/{page + 1}", f"{more:,} more"))
    if page > 1:
        links.insert(0, link("Later replays", f"replays/{page - 1}"))
    blocks = [
        pages.owl("Bring me a replay, and I will show you what was there to find."),
        pages.buttons(strong(dialog_button("Open a replay", "open"))),
        *pages.entries("The latest first", links),
        pages.aside(_RULE),
    ]
    return pages.page(f"replays/{page}" if page > 1 else "replays", "Replays", blocks)
