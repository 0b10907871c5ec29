"""The owl's note on a win: the time, what it earned, and the patterns that the board needed."""

from owlsweeper.app.notes import OwlNote
from owlsweeper.app.play import entries, times
from owlsweeper.app.play.active_game import ActiveGame
from owlsweeper.app.saves.game_notes import WinNote
from owlsweeper.app.saves.games import SavedGame
from owlsweeper.dealing.levels import CLIMB
from owlsweeper.game.measures import three_bv_done
from owlsweeper.owl.summary import summing_up

_ORDINALS = {2: "2nd", 3: "3rd"}


def worded(active: ActiveGame, win: WinNote) -> OwlNote:
    saved, origin = active.saved, active.saved.origin
    title = f"{entries.win_word(origin)} in {entries.clock_words(origin, saved.play.clock)}"
    sentences = [
        _on_place(win),
        _on_first_clear(saved, win) if win.first_clear else "",
        summing_up(win.summary, active.game.board) if win.summary else "",
    ]
    return OwlNote(
        f"{title}, with help" if saved.score.helps else title,
        " ".join(filter(None, sentences)),
        figures=_figures(active, win),
    )


def _on_place(win: WinNote) -> str:
    if win.place == 1:
        return "That sets your best time." if win.best is None else "A new best time!"
    return f"Your {_ORDINALS.get(win.place, f'{win.place}th')} best time." if win.place else ""


def _on_first_clear(saved: SavedGame, win: WinNote) -> str:
    step = saved.origin.step
    if step is None:
        return f"That is {win.run_of_days} days running." if win.run_of_days > 1 else ""
    if saved.score.mine_hit:
        return f"A mine went off, so step {step} comes again."
    if step == len(CLIMB):
        return "You have finished the Climb! A new board begins it again."
    return "One step up."


def _figures(active: ActiveGame, win: WinNote) -> list[tuple[str, str]]:
    origin, clock = active.saved.origin, active.saved.play.clock
    shown = {"Time": clock, "Old best" if win.place == 1 else "Best": win.best, "Usual": win.usual}
    figures = [
        (label, entries.clock_words(origin, time))
        for label, time in shown.items()
        if time is not None
    ]
    if clock:
        figures.append(("3BV per second", f"{times.speed(three_bv_done(active.game), clock):.2f}"))
    if win.run_of_days:
        figures.append(("Run of days", f"{win.run_of_days:,}"))
    return figures
