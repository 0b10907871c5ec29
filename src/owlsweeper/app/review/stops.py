"""A reviewed game on the board, stopped before one of its moves."""

from dataclasses import replace

from owlsweeper.app.learn import lessons
from owlsweeper.app.notes import OwlNote
from owlsweeper.app.play.game_screen import clock_view, game_screen
from owlsweeper.app.play.tally import outcome_words
from owlsweeper.app.protocol.blocks import Menu
from owlsweeper.app.protocol.playback import PlaybackView, TimelineMark
from owlsweeper.app.protocol.screens import BoardScreen
from owlsweeper.app.review import saving
from owlsweeper.app.review.reviewed import Reviewed
from owlsweeper.app.views import CONTENTS, COUNTER_LABELS, link, note_of, note_view
from owlsweeper.game import review
from owlsweeper.game.game import Game, Move
from owlsweeper.game.report import person_of
from owlsweeper.game.waste import waste_in
from owlsweeper.owl.english import capital, seconds_words, spelt_count
from owlsweeper.owl.hint import Hint

_FLAG_VERDICTS = {"certain": "A certain flag", "unknown": "Too tangled to judge"}
_NO_CLAIM = "It claims nothing, so there is nothing to judge."
_UNJUDGED = {
    "flag": Hint("It went on before anything was open.", "A flag"),
    "question": Hint(_NO_CLAIM, "A question mark"),
    "plain": Hint(_NO_CLAIM, "A mark taken off"),
    "back": Hint("The mine was hidden again, and play went on.", "Taken back"),
}
_FLAG_KEPT_QUIET = Hint("I will judge the flags once you have done with this board.", "A flag")
_KEY = "On the timeline, a cross is a mistake, a question mark a guess, and a bar a long pause."


def _verdict_note(then: Game, move: Move, *, every_mine: bool) -> tuple[Hint, bool]:
    """The note on a move, and whether the move was a mistake or a guess."""
    if move.kind == "flag" and not every_mine:
        return _FLAG_KEPT_QUIET, False
    verdict = review.verdict_on(then, move, peek=every_mine)
    if verdict is None:
        return _UNJUDGED[move.kind], False
    title, is_fault = verdict.hint.title, verdict.kind != "certain" or bool(verdict.hint.unflag)
    if move.kind == "flag":
        is_fault = move.cell not in then.board.mines
        if verdict.chance != 0:  # else the numbers proved it wrong, and the owl's title says so
            title = _FLAG_VERDICTS.get(verdict.kind, "A flag that was not certain")
    elif not is_fault:
        title = "Certain" + (f": {title}" if verdict.hint.pattern else "")
    return replace(verdict.hint, title=title), is_fault


def _ending(reviewed: Reviewed) -> str:
    if reviewed.game.status == "lost":
        return "A mine went off."
    if reviewed.game.status != "won":
        return "The game was left unfinished."
    return f"The game was {outcome_words(reviewed.saved) if reviewed.saved else 'won'}."


def _note_on(reviewed: Reviewed, then: Game) -> OwlNote:
    game, index = reviewed.game, len(then.moves)
    if index == len(game.moves):
        warning = reviewed.played.warning
        ending = warning or _ending(reviewed)
        return OwlNote("The end", f"{ending} {_on_waste(reviewed, index)}".strip())
    move = game.moves[index]
    hint, is_fault = _verdict_note(then, move, every_mine=reviewed.every_mine)
    title = hint.title
    if pause := review.long_pauses(game.moves).get(index):
        title += f", after {seconds_words(pause)}"
        if not is_fault:  # a mistake or a guess matters more than the pause before it
            hint = review.there_to_find(then, move, peek=reviewed.every_mine)
            title = f"A pause of {seconds_words(pause)}: {hint.title}"
    if reviewed.played.mines_move and then.open_bits:
        title = "Not sure, since mines move"
    return note_of(hint, title=title, first=_on_waste(reviewed, index))


def _on_waste(reviewed: Reviewed, index: int) -> str:
    """A sentence on wasted clicks, only at the stop that the summary's tip links to."""
    if not reviewed.is_race:
        return ""
    game = reviewed.game
    waste = waste_in(reviewed.played, game, reviewed.clicks, peek=reviewed.every_mine)
    if not waste.moment or waste.moment.move != index:
        return ""
    if waste.run:
        return f"Just before this, {spelt_count(waste.run, 'click')} changed nothing."
    move = game.moves[index]
    if move.kind != "flag":
        return "This click brought the end no nearer."
    later = {one.kind for one in game.moves[index:] if one.cell == move.cell}
    who = capital(person_of(reviewed.played).you)
    if later & {"question", "plain"}:
        return f"{who} took this flag off again, unused."
    return f"{who} never used this flag to open round a number."


def marks(reviewed: Reviewed, findings: review.Findings) -> list[TimelineMark]:
    doubt = ", perhaps" if reviewed.played.mines_move else ""
    return [
        {"stop": mark.move + 1, "kind": mark.kind, "label": mark.title + doubt}
        for mark in findings.marks
    ]


def screen(reviewed: Reviewed, stop: int) -> BoardScreen:
    """The position before a move, with the verdict on it."""
    here, moves = reviewed.place, reviewed.game.moves
    then, is_end = review.before(reviewed.game, stop - 1), stop > len(moves)
    note = _note_on(reviewed, then)
    playback: PlaybackView = {
        "reel": reviewed.revision,
        "place": here,
        "stop": stop,
        "stops": len(moves) + 1,
        "title": f"Move {{stop}} of {len(moves)}",
        "last_title": "The end",
        "counter_labels": COUNTER_LABELS,
        "play_on": f"play-on/{here.removeprefix('review/')}",
    }
    back, onward = link("Back", f"{here}/{stop - 1}"), link("Forward", f"{here}/{stop + 1}")
    back["disabled"], onward["disabled"] = stop == 1, is_end
    summary = link("Summary", here)
    play_on = link("Play on from here", f"{playback['play_on']}/{stop}")
    play_on["disabled"] = then.status == "won"
    ends = [link("First move", f"{here}/1"), link("Last move", f"{here}/{len(moves)}")]
    leave = [summary, reviewed.back, CONTENTS]
    menu: Menu = {"label": "Menu", "groups": [ends, [play_on, *saving.offer(reviewed)], leave]}
    lesson = [lessons.link_to(note.pattern, f"{here}/{stop}")] if note.pattern else []
    screen = game_screen(
        reviewed,
        reviewed.origin,
        then,
        f"{here}/{stop}",
        playback["last_title"] if is_end else playback["title"].format(stop=stop),
        note=note,
        actions=[*([] if play_on["disabled"] else [play_on]), summary, *lesson],
        bar=[back, onward, menu],
        every_mine=reviewed.every_mine,
    )
    if not is_end:
        screen["board"]["played"] = moves[stop - 1].cell
    if reviewed.played.mines_move:
        screen["subtitle"] = "Mines move in this mode"
    screen["subject"] = f"review of {reviewed.name}"
    screen["clock"] = clock_view(reviewed.origin, reviewed.clock_at(stop), running=False)
    screen["keys"] = {"ArrowLeft": back, "ArrowRight": onward}
    screen["playback"] = playback
    moving = OwlNote("Stop anywhere to ask me", _KEY)
    screen["moving_note"] = note_view(moving, [link(play_on["label"], play_on["to"]), summary])
    return screen
