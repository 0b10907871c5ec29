"""The owl's note on a win: the time, what it earned, and the patterns that the board needed."""

from owlsweeper.app.notes import OwlNote
from owlsweeper.app.play import climb, entries
from owlsweeper.app.play.active_game import ActiveGame
from owlsweeper.app.saves.game_notes import WinNote
from owlsweeper.app.saves.games import SavedGame
from owlsweeper.owl.summary import summing_up

_ORDINALS = {2: "2nd", 3: "3rd"}


def note_for(active: ActiveGame, win: WinNote) -> OwlNote:
    saved, origin = active.saved, active.saved.origin
    title = f"{entries.win_word(origin)} in {entries.clock_words(origin, saved.play.clock)}"
    sentences = [
        _on_place(win),
        f"That is {win.run_of_days} days running." if _lengthens_run(win) else "",
        summing_up(win.summary, active.game.board) if win.summary else "",
        climb.what_comes_next(active) if origin.step else "",
    ]
    others = {"Old best" if win.place == 1 else "Best": win.best, "Usual": win.usual}
    return OwlNote(
        f"{title}, with help" if saved.score.helps else title,
        " ".join(filter(None, sentences)),
        figures=[
            (label, entries.clock_words(origin, time))
            for label, time in others.items()
            if time is not None
        ],
    )


def stamp(saved: SavedGame) -> str:
    """The words stamped on a won board. A first time is no "Best time": it has beaten nothing."""
    if isinstance(win := saved.display.note, WinNote):
        if saved.origin.step and win.first_clear and not saved.score.mine_hit:
            return f"Step {saved.origin.step} done"
        if win.place == 1 and win.best is not None:
            return "Best time"
        if _lengthens_run(win):
            return f"{win.run_of_days} days running"
    return entries.win_word(saved.origin)


def _lengthens_run(win: WinNote) -> bool:
    return win.first_clear and win.run_of_days > 1


def _on_place(win: WinNote) -> str:
    if win.place == 1:
        return "That sets your best time." if win.best is None else "A new best time!"
    return f"Your {_ORDINALS.get(win.place, f'{win.place}th')} best time." if win.place else ""
