"""The review's first page: the owl's word on a game, and its figures."""

from datetime import date

from owlsweeper.app.context import Context
from owlsweeper.app.pages import lessons
from owlsweeper.app.play import entries, times
from owlsweeper.app.protocol import Action, Block, PageScreen
from owlsweeper.app.review.replays import board_words
from owlsweeper.app.review.reviewed import Reviewed, findings_of
from owlsweeper.app.saves.records import SavedGame
from owlsweeper.app.views import link
from owlsweeper.app.words import short_date, time_words
from owlsweeper.board.plurals import counted
from owlsweeper.game import review
from owlsweeper.game.game import Game
from owlsweeper.owl.guess_words import forced_title

_VERDICTS = {
    "certain": "Certain",
    "proved-mine": "A proved mine",
    "needless-guess": "A needless guess",
    "forced-guess": "A forced guess",
    "unknown": "Too tangled to judge",
}
_HELPS = {"hint": "hints", "odds": "the odds", "take-back": "a take-back", "seen": "a second go"}
_TERMS = (
    "3BV is the least number of plain taps that clears the board. Efficiency is the 3BV you "
    "opened, divided by all your clicks, wasted ones too."
)
_GUESSES_LISTED = 50


def page(context: Context, reviewed: Reviewed) -> PageScreen:
    here, saved, game = reviewed.place, reviewed.saved, reviewed.game
    findings = findings_of(context, reviewed)
    blocks: list[Block] = [
        {"type": "owl", "text": _in_a_word(reviewed, findings)},
        {"type": "buttons", "label": "", "actions": reviewed.actions},
        _figures(saved, game),
        {"type": "aside", "text": _TERMS},
    ]
    found = findings or review.Findings([], [], [], 0)
    lists = {
        "Moves that were not certain": [
            link(f"Move {index + 1}", f"{here}/{index + 1}", _verdict_words(found, index))
            for index in list(found.guesses)[:_GUESSES_LISTED]
        ],
        "Longest pauses": [
            link(time_words(pause.milliseconds), f"{here}/{pause.move + 1}", pause.hint.title)
            for pause in found.pauses
        ],
    }
    for label, actions in lists.items():
        if actions:
            blocks.append({"type": "entries", "label": label, "actions": actions})
    return {
        "kind": "page",
        "place": here,
        "title": "Review",
        "back": reviewed.back,
        "blocks": blocks,
        "foot": [lessons.lessons_link(here), link("Contents", "")],
    }


def _verdict_words(findings: review.Findings, move: int) -> str:
    worse = move in findings.worse
    return (forced_title(worse=True) if worse else _VERDICTS[findings.guesses[move]]).lower()


def _forced_words(findings: review.Findings) -> str:
    forced = sum(kind == "forced-guess" for kind in findings.guesses.values())
    if not forced:
        return ""
    good = forced - len(findings.worse)
    if forced == 1:
        return f" Your forced guess was {'' if good else 'not '}as good as the best I can find."
    told = f"{good or 'none'} {'were' if good > 1 else 'was'}"
    return f" Of {forced:,} forced guesses, {told} as good as the best I can find."


def _about(reviewed: Reviewed) -> str:
    saved, replay = reviewed.saved, reviewed.replay
    if replay:
        told = f"{board_words(replay.board)}, {replay.result}."
        return told + " This mode moves mines, so my verdicts are not sure." * replay.mines_move
    assert saved.ended is not None
    result, day = saved.ended
    helps = " and ".join(_HELPS[help_] for help_ in saved.helps)
    told = f"{entries.title_of(saved, date.fromisoformat(day))}, {result} on {short_date(day)}"
    return told + (f", with {helps}." if helps else ".")


def _in_a_word(reviewed: Reviewed, findings: review.Findings | None) -> str:
    told, game = _about(reviewed), reviewed.game
    if findings is None:
        return told
    openings = sum(move.opens for move in game.moves)
    if not findings.guesses:
        return f"{told} Every cell you opened was certain."
    certain = openings - len(findings.guesses)
    told += f" Of {counted(openings, 'move')} that opened cells, {certain} "
    return told + ("was certain." if certain == 1 else "were certain.") + _forced_words(findings)


def _figures(saved: SavedGame, game: Game) -> Block:
    done, whole = review.three_bv_done(game), game.board.three_bv
    figures = {
        "Time": entries.clock_words(saved),
        "3BV": str(whole) if done == whole else f"{done} of {whole}",
        "3BV per second": f"{times.speed(done, saved.clock):.2f}" if saved.clock else "none",
        "Clicks": str(saved.clicks),
        "Efficiency": f"{done / max(saved.clicks, 1):.0%}",
    }
    rows: list[list[str | Action]] = [[name, value] for name, value in figures.items()]
    return {"type": "table", "label": "Figures", "head": ["Measure", "This game"], "rows": rows}
