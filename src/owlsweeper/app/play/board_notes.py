"""Words the owl's note beside a board in play, from the game and what its record keeps."""

from owlsweeper.app import gestures
from owlsweeper.app.notes import OwlNote
from owlsweeper.app.play import climb, ending, entries, hints, options, speed, win_note
from owlsweeper.app.play.active_game import ActiveGame
from owlsweeper.app.saves.game_notes import HintNote, PlayedOnNote, WinNote
from owlsweeper.app.views import key_to_needs, note_of, odds_view
from owlsweeper.app.words import sentence
from owlsweeper.owl.hint import Hint

_LIFTED = " Here a blank opens all its neighbours, flag or no flag, so a little more is open."
_MINES_STAY = " The mines lie as they did at the end, and now stay put."
_CLEARS_TO_KNOW_MARKS = 3
"""Boards. After these the key to a hint's drawing would only take a line from the board."""


def current(active: ActiveGame) -> OwlNote | None:
    """The note to show, or None if there is no news and `idle_note` will do."""
    game, display = active.game, active.saved.display
    if obstacle := options.obstacle(active.saved):
        remedy = "Turn off an option, or choose another size."
        return OwlNote("I cannot deal this board", f"{sentence(obstacle)} {remedy}")
    if game.status == "lost":
        why = note_of(ending.verdict_on_loss(active).hint, title="Why was that a mine?")
        return speed.add_figures(why, active)
    kept = display.note
    if hint := hints.on_show(active):
        note = note_of(hint)
        note.followed = isinstance(kept, HintNote) and kept.moves_before < len(game.moves)
        if game.status == "playing":
            word = game.board.grid.cell_word
            note.to_do = gestures.what_to_do(active.context, hint, word, flagging=display.flagging)
            if sum(active.context.player.cleared.values()) < _CLEARS_TO_KNOW_MARKS:
                note.small_print = key_to_needs(hint)
        return note
    if isinstance(kept, WinNote):
        return speed.add_figures(win_note.note_for(active, kept), active)
    if isinstance(kept, PlayedOnNote):
        return _on_playing_on(active, kept)
    if game.status == "ready" and (pattern := climb.pattern_of(active.saved)):
        begin = gestures.to_open(active.context, "the board", flagging=display.flagging)
        return climb.before_step(pattern, f"{begin} to begin.")
    wants_odds = game.status == "playing" and (display.odds_shown or kept is not None)
    if wants_odds and isinstance(refusal := odds_view(game.position), str):
        return OwlNote("Too tangled to count", sentence(refusal))
    return None


def _on_playing_on(active: ActiveGame, kept: PlayedOnNote) -> OwlNote:
    """Marks the last cell opened, which brings the player's place on a large board into sight."""
    game, grid = active.game, active.game.board.grid
    opened = [
        move.cell for move in game.moves if move.opens and grid.bit(move.cell) & game.open_bits
    ]
    text = "You have seen how it went, so this game counts as helped."
    text += _LIFTED * kept.lifted + _MINES_STAY * kept.mines_moved
    text += " Play had reached the highlight."
    return note_of(Hint(text, f"Playing on from move {kept.move}", numbers=tuple(opened[-1:])))


def idle_note(active: ActiveGame) -> OwlNote:
    game, terms = active.game, active.saved.origin.terms
    word = terms.grid.cell_word
    if game.status == "ready":
        promise = "" if terms.luck else " You will never need to guess."
        return OwlNote(entries.board_words(terms), _how_to_begin(active) + promise)
    if active.saved.display.odds_shown:
        return OwlNote("The odds", f"Each covered {word} shows its chance of a mine, in per cent.")
    if game.moves[-1].kind == "back":
        return OwlNote("Taken back", "Play on. That mine stays marked, and cannot go off again.")
    if terms.right_to_left:
        return OwlNote("Right-to-Left", f"Open any {word} on the left edge to win.")
    return OwlNote("", "Stuck? Ask for a hint, and I will name the pattern.")


def _how_to_begin(active: ActiveGame) -> str:
    saved, terms = active.saved, active.saved.origin.terms
    word = terms.grid.cell_word
    if terms.right_to_left:
        text = f"Begin on the right edge, and open a way to the left, {word} by {word}."
    elif saved.play.start:
        where = "anywhere but on a flag" if active.game.flag_bits else "anywhere"
        press = gestures.to_press_board(active.context, where)
        text = f"{press} to open the marked {word}, where this board starts."
    else:
        text = f"Open any {word}. The {gestures.first_press(active.context)} is always safe."
    return f"{text} {hints.FLAG_IS_ON}" if saved.display.flagging else text
