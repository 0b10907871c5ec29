"""The review's first page: the owl's word, what would have saved the most, and the figures."""

from datetime import date

from owlsweeper.app.context import Context
from owlsweeper.app.learn import lessons
from owlsweeper.app.play import entries
from owlsweeper.app.protocol.screens import Action, Block, PageScreen
from owlsweeper.app.review.replays import board_words
from owlsweeper.app.review.reviewed import Reviewed, findings_of
from owlsweeper.app.views import button, link
from owlsweeper.app.words import short_date
from owlsweeper.game.measures import Figures
from owlsweeper.game.report import Report, reporting
from owlsweeper.game.review import Findings
from owlsweeper.owl.coaching import Tip, ending_words
from owlsweeper.owl.english import seconds_words, time_words
from owlsweeper.owl.patterns import PATTERNS

_HELPS = {"hint": "hints", "odds": "the odds", "take-back": "a take-back", "seen": "a second go"}
_TERMS = (
    "3BV is the least number of plain taps that clears the board. Efficiency is the 3BV you "
    "opened, divided by all your clicks, wasted ones too. An opening is an area of zeros, and an "
    "island a group of numbers that touch none. ZiNi is the clicks that a greedy way of flagging "
    "and opening round numbers takes, with the mines known."
)
_MARKS_LISTED = 50
_PAUSES_LISTED = 5


def page(context: Context, reviewed: Reviewed) -> PageScreen:
    here = reviewed.place
    findings = findings_of(context, reviewed)
    report = _report(context, reviewed, findings) if findings else None
    said = [_about(reviewed)]
    if report:
        said += [_speed_words(report.figures), report.text]
    blocks: list[Block] = [
        {"type": "owl", "text": " ".join(filter(None, said))},
        {"type": "buttons", "label": "", "actions": reviewed.actions},
    ]
    if findings and report:
        blocks += _tips(report.tips, here)
        blocks += [_figures(reviewed, report), {"type": "aside", "text": _TERMS}]
        blocks += _moments(reviewed, findings)
    if reviewed.replay:
        remove = button("Remove this replay", {"do": "remove-replay"})
        blocks.append({"type": "buttons", "label": "", "actions": [remove]})
    return {
        "kind": "page",
        "place": here,
        "title": "Review",
        "back": reviewed.back,
        "blocks": blocks,
        "foot": [lessons.lessons_link(here), link("Contents", "")],
    }


def _about(reviewed: Reviewed) -> str:
    saved, replay = reviewed.saved, reviewed.replay
    if replay:
        ended = (
            f"{ending_words(replay.result)} {entries.clock_words(saved.origin, saved.play.clock)}"
        )
        return f"{board_words(replay.board)}, {ended}."
    assert saved.score.ended is not None
    result, day = saved.score.ended
    helps = " and ".join(_HELPS[help_] for help_ in saved.score.helps)
    told = (
        f"{entries.title_of(saved.origin, date.fromisoformat(day))}, {result} on {short_date(day)}"
    )
    return told + (f", with {helps}." if helps else ".")


def _speed_words(figures: Figures) -> str:
    """What a fast player looks for first. The table of figures is a long way down."""
    speed, efficiency = figures.three_bv_per_second, figures.efficiency
    if not speed or not efficiency:
        return ""
    return f"Your 3BV per second was {speed:.2f}, and your efficiency {efficiency:.0%}."


def _report(context: Context, reviewed: Reviewed, findings: Findings) -> Report | None:
    return context.slowly(
        (reviewed.name, "report"),
        lambda: reporting(
            reviewed.as_played, findings, reviewed.saved.play.clicks, peek=reviewed.every_mine
        ),
        "Summing it up.",
        {"do": "show"},
    )


def _tips(tips: list[Tip], here: str) -> list[Block]:
    blocks: list[Block] = []
    offered = set()
    for tip in tips:
        actions = []
        if tip.moment:
            label = f"See it at {seconds_words(tip.moment.at)}"
            actions.append(link(label, f"{here}/{tip.moment.move + 1}"))
        if tip.pattern and tip.pattern not in offered:
            offered.add(tip.pattern)
            label = f"Lesson: {PATTERNS[tip.pattern].name}"
            actions.append(lessons.link_to(tip.pattern, here, label))
        blocks += [{"type": "heading", "text": tip.title}, {"type": "text", "text": tip.text}]
        if actions:
            blocks.append({"type": "buttons", "label": "", "actions": actions})
    return blocks


def _figures(reviewed: Reviewed, report: Report) -> Block:
    figures = {
        "Time": entries.clock_words(reviewed.saved.origin, reviewed.saved.play.clock)
    } | report.figures.listed()
    if reviewed.game.board.right_to_left:
        del figures["ZiNi"]  # it is for clearing a board, which a crossing need not do
    rows: list[list[str | Action]] = [[name, value] for name, value in figures.items()]
    return {"type": "table", "label": "Figures", "head": ["Measure", "This game"], "rows": rows}


def _moments(reviewed: Reviewed, findings: Findings) -> list[Block]:
    def to(move: int) -> str:
        return f"{reviewed.place}/{move + 1}"

    marks = [mark for mark in findings.marks if mark.kind != "pause"]
    doubts = "Moves that seem not certain" if reviewed.mines_move else "Moves that were not certain"
    if len(marks) > _MARKS_LISTED:
        doubts += f": the last {_MARKS_LISTED} of {len(marks):,}"
    lists = {
        doubts: [
            link(f"Move {mark.move + 1}", to(mark.move), mark.title.lower())
            for mark in marks[-_MARKS_LISTED:]
        ],
        "Longest pauses": [
            link(time_words(pause.milliseconds), to(pause.move), pause.hint.title)
            for pause in findings.pauses[:_PAUSES_LISTED]
        ],
    }
    return [
        {"type": "entries", "label": label, "actions": actions}
        for label, actions in lists.items()
        if actions
    ]
