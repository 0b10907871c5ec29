"""Tells the player what to do, in the gestures of their device and under their settings."""

from owlsweeper.app.context import Context
from owlsweeper.owl.hint import Hint

_PRESS = {"touch": "Tap {}", "mouse": "Click {}", "keys": "Press Enter on {}"}
_PRESS_BOARD = _PRESS | {"keys": "Press Enter {}"}
_FLAG = {"touch": "Long-press {}", "mouse": "Right-click {}", "keys": "Press F on {}"}
_PRESS_WITH_FLAG_OFF = {
    "touch": "Switch Flag off, then tap {}",
    "mouse": "Switch Flag off, then click {}",
    "keys": "Switch Flag off, then press Enter on {}",
}
_TAP_WITH_FLAG_ON = "Switch Flag on, then tap {}"
_NAME_OF_PRESS = {"touch": "tap", "mouse": "click", "keys": "move"}


def first_press(context: Context) -> str:
    """For example, "first click"."""
    return f"first {_NAME_OF_PRESS[context.intent.pointer]}"


def to_press_board(context: Context, where: str) -> str:
    """For example, "Click anywhere", where no one cell is meant."""
    return _PRESS_BOARD[context.intent.pointer].format(where)


def to_open(context: Context, cells: str, *, flagging: bool) -> str:
    """For example, "Click the ringed square". `flagging` is whether the Flag button is on."""
    return (_PRESS_WITH_FLAG_OFF if flagging else _PRESS)[context.intent.pointer].format(cells)


def to_flag(context: Context, cells: str, *, flagging: bool) -> str:
    """For example, "Long-press the diamond". The same gesture takes a flag off."""
    pointer = context.intent.pointer
    if flagging:
        return _PRESS[pointer].format(cells)
    if pointer == "touch" and context.player.settings.long_press == "off":
        return _TAP_WITH_FLAG_ON.format(cells)
    return _FLAG[pointer].format(cells)


def what_to_do(context: Context, hint: Hint, word: str, *, flagging: bool) -> str:
    """The sentences that end a hint. `word` is the grid's word for a cell."""

    def the(cells: tuple[object, ...], name: str) -> str:
        return f"each {name}" if len(cells) > 1 else f"the {name}"

    if hint.unflag:  # a wrong flag comes first, and the other marks only say why
        flags = the(hint.unflag, "marked flag")
        return f"{to_flag(context, flags, flagging=flagging)} to take it off."
    if hint.guess and not hint.safe:
        return f"{to_open(context, f'the starred {word}', flagging=flagging)} to try it."
    sentences = []
    if hint.safe:
        rings = the(hint.safe, f"ringed {word}")
        sentences.append(f"{to_open(context, rings, flagging=flagging)} to open it.")
    if hint.mines:
        diamonds = the(hint.mines, "diamond")
        sentences.append(f"{to_flag(context, diamonds, flagging=flagging)} to flag it.")
    # Whatever needs Flag switched comes last, so that it is switched only once.
    return " ".join(reversed(sentences) if flagging else sentences)
