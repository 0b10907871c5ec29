"""Asking the owl during play: Hint and Show odds."""

from dataclasses import replace

from owlsweeper.app import frames
from owlsweeper.app.notes import OwlNote
from owlsweeper.app.play import ending, options
from owlsweeper.app.play.active_game import ActiveGame
from owlsweeper.app.views import hint_note, note_of, odds_view
from owlsweeper.app.words import sentence
from owlsweeper.board.bits import Bits
from owlsweeper.board.grid import Grid
from owlsweeper.owl.following import followed
from owlsweeper.owl.hint import Hint, Step


def hint(active: ActiveGame) -> None:
    from owlsweeper.owl.guess import with_best_guess  # only now: the first board needs none

    game, saved = active.game, active.saved
    if game.status == "ready" and not options.obstacle(saved):
        saved.said = _first_tap_hint(active)
    if game.status != "playing":
        return
    before = saved.said
    goes_on = before is not None and before.goes_on
    found = with_best_guess(game.hint(to_safe=goes_on))
    said = saved.said = hint_note(found, went_on=goes_on)
    active.helped_by("hint")
    if before is None or before.pattern != said.pattern:
        ending.note_stumble(active, said.pattern)


def _first_tap_hint(active: ActiveGame) -> OwlNote:
    terms, start = active.saved.terms, active.saved.start
    word = terms.grid.cell_word
    if start:
        text = f"Your first tap is safe: it opens the ringed {word}."
        return OwlNote("The first tap", text, marks=[(start, "safe")])
    where = "on the right edge" if terms.right_to_left else "you like"
    text = f"Your first tap is safe: the mines are laid after it. Open any {word} {where}."
    return OwlNote("The first tap", text)


def switch_odds(active: ActiveGame) -> None:
    game, saved = active.game, active.saved
    if saved.odds_shown or game.status != "playing":
        saved.odds_shown = False
    elif isinstance(refusal := odds_view(game.position), str):
        saved.said = OwlNote("Too tangled to count", sentence(refusal))
    else:
        saved.odds_shown, saved.said = True, None
        active.helped_by("odds")


def note_after_move(active: ActiveGame, changed: Bits) -> OwlNote | None:
    """A hint stays up while the player works through its cells, and goes once they are done."""
    said, game = active.saved.said, active.game
    grid = game.board.grid
    if said is None or game.status in ("won", "lost"):
        return None
    if not changed & grid.bits(cell for cell, _ in said.marks):
        return None
    before = _hint_of(said, grid)
    after = followed(before, game.position, changed)
    # The mines that a safe cell rests on are its reason, and not work of their own.
    rests_on_mines = before.unflag or (said.goes_on and before.safe)
    if not (after.safe or after.unflag or (after.mines and not rests_on_mines)):
        return None
    return replace(note_of(after), goes_on=said.goes_on, followed=True)


def _hint_of(said: OwlNote, grid: Grid) -> Hint:
    marks = frames.marks_of(said)
    return Hint(
        said.text,
        said.title,
        pattern=said.pattern,
        numbers=marks.numbers,
        safe=marks.safe,
        mines=marks.mines,
        unflag=marks.unflag,
        steps=tuple(Step(text, cells=tuple(cells)) for text, cells in said.steps),
        frames=tuple(frames.unpacked(said, grid)),
    )
