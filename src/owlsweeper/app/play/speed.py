"""The speed player's figures at the end of a timed game. A helped game has none."""

from owlsweeper.app.notes import OwlNote
from owlsweeper.app.play import entries, times
from owlsweeper.app.play.active_game import ActiveGame
from owlsweeper.game.measures import three_bv_done

_THREE_BV = "3BV: the clicks needed without flags."
_EFFICIENCY = "Efficiency: 3BV per click."


def add_figures(note: OwlNote, active: ActiveGame) -> OwlNote:
    saved, game = active.saved, active.game
    if saved.score.helps or not entries.is_timed(saved.origin):
        return note
    done, clock, clicks = three_bv_done(game), saved.play.clock, saved.play.clicks
    if game.status == "won":
        figures = [("3BV", str(done))]
        if clock:
            figures.append(("3BV per second", f"{times.speed(done, clock):.2f}"))
        if clicks:
            figures += [("Clicks", str(clicks)), ("Efficiency", f"{done / clicks:.0%}")]
        note.small_print = f"{_THREE_BV} {_EFFICIENCY}"
    else:
        whole = game.board.three_bv_of(game.board.safe_bits)
        figures = [("3BV done", f"{done} of {whole}")]
        if clock and done and not game.board.right_to_left:  # a crossing need not open them all
            pace = entries.clock_words(saved.origin, round(clock * whole / done))
            figures.append(("Time at this pace", pace))
        note.small_print = _THREE_BV
    note.figures = figures + note.figures
    return note
