"""The review of a finished game: `review/GAME` sums it up, and `review/GAME/MOVE` steps through."""

from collections.abc import Generator
from datetime import date

from owlsweeper.app import drawing
from owlsweeper.app.drawing import link, said_of, strong
from owlsweeper.app.intent import is_number
from owlsweeper.app.play import entries
from owlsweeper.app.play.table import game_of, load
from owlsweeper.app.saves.records import Said, Sitting, game_key
from owlsweeper.app.view import Action, Block, BoardScreen, Menu, PageScreen, Screen
from owlsweeper.app.visit import NoSuchPlaceError, Visit
from owlsweeper.app.words import counted, short_date, time_words
from owlsweeper.game import review
from owlsweeper.game.game import Game

_VERDICTS = {
    "certain": "Certain",
    "proved-mine": "A proved mine",
    "needless-guess": "A needless guess",
    "forced-guess": "A forced guess",
    "unknown": "Too tangled to judge",
}
_FLAG_VERDICTS = {"certain": "A certain flag", "unknown": _VERDICTS["unknown"]}
_UNJUDGED = {
    "flag": Said("A flag", "It went on before anything was open."),
    "question": Said("A question mark", "It claims nothing, so there is nothing to judge."),
    "plain": Said("A mark taken off", "It claims nothing, so there is nothing to judge."),
    "back": Said("Taken back", "The mine was hidden again, and play went on."),
}
_HELPS = {"hint": "hints", "odds": "the odds", "take-back": "a take-back", "seen": "a second go"}
_TERMS = (
    "3BV is the least number of plain taps that clears the board. Efficiency is the 3BV you "
    "opened, divided by all your clicks, wasted ones too."
)
_MOVES_A_SLICE = 60
_GUESSES_LISTED = 50

Findings = tuple[dict[int, str], list[review.Pause]]


def show(visit: Visit) -> Screen:
    address = visit.address
    numbered = 1 <= len(address) <= 2 and all(map(is_number, address))
    sitting = load(visit, game_key(int(address[0]))) if numbered else None
    if sitting is None or sitting.ended is None:
        raise NoSuchPlaceError("there is no such game to review")
    game = game_of(visit, sitting)
    if len(address) == 1:
        return _summary(visit, sitting, game)
    return _step(visit, sitting, game, min(max(int(address[1]), 1), len(game.moves) + 1))


def _findings(game: Game) -> Generator[float, None, Findings]:
    guesses = {}
    for index, verdict in enumerate(review.guesses(game)):
        if verdict and verdict.kind != "certain":
            guesses[index] = _VERDICTS[verdict.kind].lower()
        if (index + 1) % _MOVES_A_SLICE == 0:
            yield index / len(game.moves)
    return guesses, review.longest_pauses(game)


def _summary(visit: Visit, sitting: Sitting, game: Game) -> PageScreen:
    here = f"review/{sitting.number}"
    findings = visit.slowly(
        (sitting.name, sitting.moves), lambda: _findings(game), "Going over it.", {"do": "show"}
    )
    step_through = strong(link("Step through the game", f"{here}/1"))
    blocks: list[Block] = [
        {"type": "owl", "text": _in_a_word(sitting, game, findings)},
        {"type": "buttons", "label": "", "actions": [step_through]},
        _figures(sitting, game),
        {"type": "aside", "text": _TERMS},
    ]
    guesses, pauses = findings or ({}, [])
    lists = {
        "Moves that were not certain": [
            link(f"Move {index + 1}", f"{here}/{index + 1}", kind)
            for index, kind in list(guesses.items())[:_GUESSES_LISTED]
        ],
        "Longest pauses": [
            link(time_words(pause.milliseconds), f"{here}/{pause.move + 1}", pause.hint.title)
            for pause in pauses
        ],
    }
    for label, actions in lists.items():
        if actions:
            blocks.append({"type": "entries", "label": label, "actions": actions})
    return {
        "kind": "page",
        "place": here,
        "title": "Review",
        "back": _way_back(visit, sitting),
        "blocks": blocks,
        "foot": [link("Lessons", "lessons"), link("Contents", "")],
    }


def _way_back(visit: Visit, sitting: Sitting) -> Action:
    entry = sitting.day or sitting.level
    current = visit.saves.get(entries.key_of(entry), Sitting)
    if current and current.name == sitting.name:
        return link("Back to the board", f"play/{entry}")
    return link("Records", "records")


def _in_a_word(sitting: Sitting, game: Game, findings: Findings | None) -> str:
    assert sitting.ended is not None
    result, day = sitting.ended
    helps = " and ".join(_HELPS[help_] for help_ in sitting.helps)
    told = f"{entries.title_of(sitting, date.fromisoformat(day))}, {result} on {short_date(day)}"
    told += f", with {helps}." if helps else "."
    if findings is None:
        return told
    openings = sum(move.opens for move in game.moves)
    if not findings[0]:
        return f"{told} Every cell you opened was certain."
    certain = openings - len(findings[0])
    return f"{told} Of {counted(openings, 'move')} that opened cells, {certain} " + (
        "was certain." if certain == 1 else "were certain."
    )


def _figures(sitting: Sitting, game: Game) -> Block:
    done, whole = review.three_bv_done(game), game.board.three_bv
    figures = {
        "Time": entries.clock_words(sitting),
        "3BV": str(whole) if done == whole else f"{done} of {whole}",
        "3BV per second": f"{1000 * done / sitting.clock:.2f}" if sitting.clock else "none",
        "Clicks": str(sitting.clicks),
        "Efficiency": f"{done / max(sitting.clicks, 1):.0%}",
    }
    rows: list[list[str | Action]] = [[name, value] for name, value in figures.items()]
    return {"type": "table", "label": "Figures", "head": ["Measure", "This game"], "rows": rows}


def _said_on(game: Game, then: Game, number: int) -> Said:
    if number > len(game.moves):
        return Said("The end", "A mine went off." if game.status == "lost" else "The game was won.")
    move = game.moves[number - 1]
    verdict = review.verdict_on(then, move)
    if verdict is None:
        return _UNJUDGED[move.kind]
    title = _VERDICTS[verdict.kind]
    if move.kind == "flag":
        title = _FLAG_VERDICTS.get(verdict.kind, "A flag that was not certain")
    elif verdict.kind == "certain" and verdict.hint.pattern:
        title += f": {verdict.hint.title}"
    return said_of(verdict.hint, title=title)


def _step(visit: Visit, sitting: Sitting, game: Game, number: int) -> BoardScreen:
    """The position before a move, with the verdict on it."""
    here, moves = f"review/{sitting.number}", game.moves
    then = review.before(game, number - 1)
    said = _said_on(game, then, number)
    board = drawing.game_view(then, said)
    if number <= len(moves):
        board["played"] = moves[number - 1].cell
    back, onward = link("Back", f"{here}/{number - 1}"), link("Forward", f"{here}/{number + 1}")
    back["disabled"], onward["disabled"] = number == 1, number > len(moves)
    ends = [link("First move", f"{here}/1"), link("Last move", f"{here}/{len(moves)}")]
    leave = [link("Summary", here), _way_back(visit, sitting), link("Contents", "")]
    menu: Menu = {"label": "Menu", "groups": [ends, leave]}
    return {
        "kind": "board",
        "place": f"{here}/{number}",
        "title": f"Move {number} of {len(moves)}" if number <= len(moves) else "The end",
        "subject": f"review of {sitting.name}",
        "revision": sitting.revision,
        "status": then.status,
        "playable": False,
        "may_turn": entries.may_turn(sitting),
        "board": board,
        "counter": drawing.counter_view(then.mines_left),
        "clock": {
            "milliseconds": moves[min(number, len(moves)) - 1].at,
            "running": False,
            "style": "seconds" if entries.is_hexagons(sitting) else "minutes",
        },
        "note": drawing.note_view(said, [link("Summary", here), *drawing.lesson_link(said)]),
        "top": [],
        "bar": [back, onward, menu],
        "keys": {"ArrowLeft": back, "ArrowRight": onward},
        "words": drawing.WORDS,
    }


def _stop(visit: Visit) -> None:
    visit.place += "/1"


WISHES = {"stop": _stop}
