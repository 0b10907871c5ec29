"""A reviewed game on the board, move by move."""

from owlsweeper.app.context import Context
from owlsweeper.app.pages import lessons
from owlsweeper.app.play.game_screen import clock_view, game_screen
from owlsweeper.app.protocol import BoardScreen, Menu
from owlsweeper.app.review.origin import shows_every_mine, way_back
from owlsweeper.app.saves.records import SavedGame, SavedNote
from owlsweeper.app.views import link, note_of
from owlsweeper.game import review
from owlsweeper.game.game import Game

_FLAG_VERDICTS = {"certain": "A certain flag", "unknown": "Too tangled to judge"}
_UNJUDGED = {
    "flag": SavedNote("A flag", "It went on before anything was open."),
    "question": SavedNote("A question mark", "It claims nothing, so there is nothing to judge."),
    "plain": SavedNote("A mark taken off", "It claims nothing, so there is nothing to judge."),
    "back": SavedNote("Taken back", "The mine was hidden again, and play went on."),
}
_FLAG_KEPT_QUIET = SavedNote(
    "A flag", "I will judge your flags once you have done with this board."
)


def _note_on(game: Game, then: Game, number: int, *, every_mine: bool) -> SavedNote:
    if number > len(game.moves):
        return SavedNote(
            "The end", "A mine went off." if game.status == "lost" else "The game was won."
        )
    move = game.moves[number - 1]
    if move.kind == "flag" and not every_mine:
        return _FLAG_KEPT_QUIET
    verdict = review.verdict_on(then, move, peek=every_mine)
    if verdict is None:
        return _UNJUDGED[move.kind]
    title = verdict.hint.title
    if move.kind == "flag":
        if verdict.chance != 0:  # else the numbers proved it wrong, and the owl's title says so
            title = _FLAG_VERDICTS.get(verdict.kind, "A flag that was not certain")
    elif verdict.kind == "certain":
        title = "Certain" + (f": {title}" if verdict.hint.pattern else "")
    return note_of(verdict.hint, title=title)


def screen(context: Context, saved: SavedGame, game: Game, number: int) -> BoardScreen:
    """The position before a move, with the verdict on it."""
    here, moves = f"review/{saved.number}", game.moves
    then = review.before(game, number - 1)
    every_mine = shows_every_mine(context, saved)
    said = _note_on(game, then, number, every_mine=every_mine)
    back, onward = link("Back", f"{here}/{number - 1}"), link("Forward", f"{here}/{number + 1}")
    back["disabled"], onward["disabled"] = number == 1, number > len(moves)
    ends = [link("First move", f"{here}/1"), link("Last move", f"{here}/{len(moves)}")]
    leave = [link("Summary", here), way_back(context, saved), link("Contents", "")]
    menu: Menu = {"label": "Menu", "groups": [ends, leave]}
    lesson = [lessons.link_to(said.pattern, f"{here}/{number}")] if said.pattern else []
    screen = game_screen(
        saved,
        then,
        f"{here}/{number}",
        f"Move {number} of {len(moves)}" if number <= len(moves) else "The end",
        said=said,
        actions=[link("Summary", here), *lesson],
        bar=[back, onward, menu],
        every_mine=every_mine,
    )
    if number <= len(moves):
        screen["board"]["played"] = moves[number - 1].cell
    screen["subject"] = f"review of {saved.name}"
    screen["clock"] = clock_view(saved, moves[min(number, len(moves)) - 1].at, running=False)
    screen["keys"] = {"ArrowLeft": back, "ArrowRight": onward}
    return screen
