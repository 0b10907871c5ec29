"""Format 1 stored a game's note as English. This works out what those words were made from."""

import re

from owlsweeper.app.saves.decoding import Fields
from owlsweeper.game.game import Game
from owlsweeper.owl.following import followed

_MOST_MOVES_FOLLOWED = 40
"""How far back to look for the move at which a hint was asked. Each step costs a hint. Past this
the player gets a hint on the board as it stands."""


def note_from(old: Fields, game: Game) -> Fields | None:
    """The fields of a SavedNote; None for a loss, whose verdict is no longer stored."""
    title, text = old["title"], old["text"]
    if game.status == "lost":
        return None
    if game.status == "ready":
        return {"kind": "first-tap"}
    if game.status == "won":
        return _win(text, dict(old.get("figures", [])))
    if title == "Too tangled to count":
        return {"kind": "odds-refused"}
    if stop := re.fullmatch(r"Playing on from move (\d+)", title):
        facts = {"lifted": "a little more is open" in text, "mines_moved": "stay put" in text}
        return {"kind": "played-on", "move": int(stop[1]), **facts}
    return _hint(old, game)


def _win(text: str, figures: dict[str, str]) -> Fields:
    """The summing-up is left due, so it is worked out again when the board is next shown."""
    place = re.search(r"(?:(\d+)\w\w )?best time", text)
    run = re.search(r"(\d+) days running", text)
    return {
        "kind": "win",
        "best": _milliseconds(figures.get("Old best") or figures.get("Best")),
        "usual": _milliseconds(figures.get("Usual")),
        "place": place and int(place[1] or 1),
        "run_of_days": int(run[1] if run else figures.get("Run of days", "0").replace(",", "")),
        "first_clear": bool(run or re.search("comes again|finished the Climb|One step up", text)),
    }


def _milliseconds(words: str | None) -> int | None:
    """Reads "12.34 s" and "1:02.34"."""
    if not words:
        return None
    minutes, _, seconds = words.removesuffix(" s").rpartition(":")
    return 60_000 * int(minutes or 0) + 10 * int(seconds.replace(".", ""))


def _hint(old: Fields, game: Game) -> Fields:
    """Finds the latest move at which Hint gives these marks, once followed up to now."""
    marks = {(tuple(cell), kind) for cell, kind in old["marks"]}
    has_move = any(kind in ("safe", "mine", "unflag") for _, kind in marks)
    moves = len(game.moves)
    latest = moves - bool(old.get("followed"))
    for before in range(latest, max(moves - _MOST_MOVES_FOLLOWED, 0) if has_move else moves, -1):
        then = game.afresh(game.moves[:before])
        if then.status != "playing":
            break
        # `goes_on` was set by a hint that showed only mines, and by any that came after one.
        for to_safe in (True, False) if old.get("goes_on") else (False,):
            hint = followed(then.hint(to_safe=to_safe).on(then.position), game.position)
            if set(hint.marked.items()) == marks:
                return {"kind": "hint", "moves_before": before, "to_safe": to_safe}
    return {"kind": "hint", "moves_before": moves, "to_safe": bool(old.get("goes_on"))}
