"""Replays that were brought in: keeping the latest, and the page `replays` that lists them."""

from hashlib import sha256

from owlsweeper.app.context import Context
from owlsweeper.app.intent import QuestionError
from owlsweeper.app.play import entries
from owlsweeper.app.protocol.screens import Action, Block, PageScreen
from owlsweeper.app.saves.decoding import DamagedError
from owlsweeper.app.saves.replays import (
    REPLAY_LIST,
    REPLAYS,
    ReplayList,
    SavedReplay,
    packed,
    unpacked,
)
from owlsweeper.app.views import button, dialog_button, link, strong
from owlsweeper.app.words import sentence
from owlsweeper.board.board import Board
from owlsweeper.board.errors import UnreadableError
from owlsweeper.board.plurals import counted
from owlsweeper.dealing.levels import LEVELS
from owlsweeper.game.replay import Replay
from owlsweeper.owl.english import time_words

KEPT = 20
MOST_CLICKS_KEPT = 20_000
PREFIX = "replay-"
"""A replay's review is at `review/replay-NAME`."""

_RULE = (
    f"The {KEPT} replays that you opened last are kept here, without their players' names. "
    "They enter no Best Times or Records."
)


def open_file(context: Context, file: bytes) -> bool:
    """False leaves the file to be read as a board: it is no replay, or a text with no game."""
    # Only now: the contents page imports this module, and should not wait for every reader.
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


def bring_in(context: Context, replay: Replay) -> None:
    """Keep it, and move to its review. It is named by its content, so it is kept only once."""
    if max(len(replay.clicks), len(replay.moves)) > MOST_CLICKS_KEPT:
        raise UnreadableError(
            f"replays to watch stop at {MOST_CLICKS_KEPT:,} clicks, and this one has more"
        )
    if not replay.moves:
        raise UnreadableError("no move was made in this replay")
    detail = f"{replay.result}, {time_words(replay.milliseconds)}"
    saved = packed(replay, board_words(replay.board), detail)
    # All that a review is worked out from, since those are cached by this name.
    game = (saved.board, saved.moves, saved.clicks, saved.clock, saved.mines_move, saved.warning)
    name = sha256(repr(game).encode()).hexdigest()[:10]
    listed = context.saves.get_or_new(REPLAY_LIST, ReplayList)
    lines = [(name, saved.label, detail), *(line for line in listed.lines if line[0] != name)]
    context.saves.put(REPLAYS + name, saved)
    for oldest, *_ in lines[KEPT:]:
        context.saves.put(REPLAYS + oldest, None)
    listed.lines = lines[:KEPT]
    context.place = f"review/{PREFIX}{name}"


def board_words(board: Board) -> str:
    for level in entries.CLASSIC:
        if (LEVELS[level].grid, LEVELS[level].mines) == (board.grid, board.mine_count):
            return LEVELS[level].name
    return f"{entries.size_words(entries.terms_of(board))}, {counted(board.mine_count, 'mine')}"


def load(context: Context, name: str) -> Replay | None:
    if not (name.isascii() and name.isalnum()):
        return None
    saved = context.saves.get(REPLAYS + name, SavedReplay)
    try:
        if saved:
            return unpacked(saved)
    except DamagedError:
        context.saves.set_aside(REPLAYS + name)
    _unlist(context, name)
    return None


def remove(context: Context, name: str) -> None:
    context.saves.put(REPLAYS + name, None)
    _unlist(context, name)


def _unlist(context: Context, name: str) -> None:
    if listed := context.saves.get(REPLAY_LIST, ReplayList):
        listed.lines = [line for line in listed.lines if line[0] != name]


def _lines(context: Context) -> list[tuple[str, str, str]]:
    listed = context.saves.get(REPLAY_LIST, ReplayList)
    return listed.lines if listed else []


def link_to_list(context: Context) -> list[Action]:
    """Nothing until a replay has been brought in."""
    lines = _lines(context)
    return [link("Replays", "replays", f"{len(lines)} kept")] if lines else []


def show_list(context: Context) -> PageScreen:
    links = [
        link(label, f"review/{PREFIX}{name}", detail) for name, label, detail in _lines(context)
    ]
    another = strong(dialog_button("Open a replay", "open"))
    blocks: list[Block] = [
        {"type": "owl", "text": "Bring me a replay, and I will show you what was there to find."},
        {"type": "buttons", "label": "", "actions": [another]},
    ]
    if links:
        blocks.append({"type": "entries", "label": "The latest first", "actions": links})
    return {
        "kind": "page",
        "place": "replays",
        "title": "Replays",
        "back": link("Contents", ""),
        "blocks": [*blocks, {"type": "aside", "text": _RULE}],
        "foot": [],
    }
