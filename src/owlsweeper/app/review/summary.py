"""The review's first page: the owl's summary, its tips, and the game's figures."""

from dataclasses import replace
from datetime import date

from owlsweeper.app import pages
from owlsweeper.app.context import Context
from owlsweeper.app.learn import lessons
from owlsweeper.app.play import entries
from owlsweeper.app.play.tally import outcome_words
from owlsweeper.app.protocol.blocks import Action, Block
from owlsweeper.app.protocol.screens import PageScreen
from owlsweeper.app.review import saving
from owlsweeper.app.review.replays import board_words
from owlsweeper.app.review.reviewed import Reviewed, findings_of
from owlsweeper.app.views import CONTENTS, button, link, strong
from owlsweeper.app.words import short_date
from owlsweeper.formats.code import write_code
from owlsweeper.game.measures import Figures
from owlsweeper.game.report import Report, person_of, reporting
from owlsweeper.game.review import Findings
from owlsweeper.owl.coaching import EFFICIENCY, THREE_BV, ZINI, Tip, ending_words
from owlsweeper.owl.english import capital, listed, time_words
from owlsweeper.owl.patterns import PATTERNS

_HELPS = {"hint": "hints", "odds": "the odds", "take-back": "a take-back"}
_OPENINGS = "An opening is an area of zeros, and an island a group of numbers that touch no zero."
_MARKS_LISTED = 50
_PAUSES_LISTED = 5


def page(context: Context, reviewed: Reviewed) -> PageScreen:
    here = reviewed.place
    findings = findings_of(context, reviewed)
    report = _report(context, reviewed, findings) if findings else None
    sentences = [_about(reviewed)]
    if report:
        sentences += [report.text, _speed_words(reviewed, report.figures)]
    blocks = [pages.owl(" ".join(filter(None, sentences))), pages.buttons(*_actions(reviewed))]
    if findings and report:
        blocks += _tips(reviewed, report.tips)
        blocks += [*_figures(reviewed, report), *_moments(reviewed, findings)]
    if not reviewed.saved:
        blocks.append(pages.buttons(button("Remove this replay", {"do": "remove-replay"})))
    foot = [lessons.lessons_link(here), CONTENTS]
    return pages.page(here, "Review", blocks, back=reviewed.back, foot=foot)


def _actions(reviewed: Reviewed) -> list[Action]:
    actions = [
        strong(link("Watch the game", f"{reviewed.place}/watch")),
        link("Step through", f"{reviewed.place}/1"),
    ]
    if not reviewed.saved:
        code = write_code(replace(reviewed.game.board, start=None))
        actions.append(link("Play this board", f"board/{code}"))
    return actions + saving.offer(reviewed)


def _about(reviewed: Reviewed) -> str:
    saved, terms = reviewed.saved, reviewed.origin.terms
    if not (saved and saved.score.ended):
        board = board_words(terms.width, terms.height, terms.mines)
        return f"{board}, {ending_words(reviewed.played.result)} {reviewed.time_words}."
    _, day = saved.score.ended
    title = entries.title_of(saved.origin, date.fromisoformat(day))
    helps = [words for name, words in _HELPS.items() if name in saved.score.helps]
    told = f"{title}, {short_date(day)}: {outcome_words(saved)}, after {reviewed.time_words}."
    return f"{told} You had {listed(helps)}." if helps else told


def _speed_words(reviewed: Reviewed, figures: Figures) -> str:
    """The figure that a fast player looks for first, since its table is a long way down."""
    if not (reviewed.is_race and figures.three_bv_per_second):
        return ""
    whose = capital(person_of(reviewed.played).your)
    return f"{whose} 3BV per second was {figures.three_bv_per_second:.2f}. {THREE_BV}"


def _report(context: Context, reviewed: Reviewed, findings: Findings) -> Report | None:
    peek, racing = reviewed.every_mine, reviewed.is_race
    return context.slowly(
        (reviewed.revision, "report", racing),
        lambda: reporting(reviewed.played, findings, reviewed.clicks, peek=peek, racing=racing),
        "Summing it up.",
        {"do": "show"},
    )


def _tips(reviewed: Reviewed, tips: list[Tip]) -> list[Block]:
    blocks: list[Block] = []
    here, offered = reviewed.place, set()
    for tip in tips:
        actions = []
        if tip.moment:
            # A pause begins long before its stop, so the link names the move and not a time.
            stop = tip.moment.move + 1
            where = f"move {stop}" if stop <= len(reviewed.game.moves) else "the end"
            actions.append(link(f"See it at {where}", f"{here}/{stop}"))
        if tip.pattern and tip.pattern not in offered:
            offered.add(tip.pattern)
            label = f"Lesson: {PATTERNS[tip.pattern].name}"
            actions.append(lessons.link_to(tip.pattern, here, label))
        blocks += [pages.heading(tip.title), pages.text(tip.text)]
        if actions:
            blocks.append(pages.buttons(*actions))
    return blocks


def _figures(reviewed: Reviewed, report: Report) -> list[Block]:
    if not reviewed.is_race:
        return []
    # ZiNi is for clearing a board, which a crossing need not do.
    with_zini = not reviewed.game.board.right_to_left
    rows = [("Time", reviewed.time_words), *report.figures.listed(with_zini=with_zini).items()]
    terms = [THREE_BV, EFFICIENCY, _OPENINGS, *[ZINI] * with_zini]
    return [pages.table("Figures", ["Measure", "This game"], rows), pages.aside(" ".join(terms))]


def _moments(reviewed: Reviewed, findings: Findings) -> list[Block]:
    """Links to the uncertain moves, and to the longest pauses."""
    here, marks = reviewed.place, [mark for mark in findings.marks if mark.kind != "pause"]
    label = "Guesses and mistakes"
    if reviewed.played.mines_move:
        label = "Guesses and mistakes, as they seem"
    if len(marks) > _MARKS_LISTED:
        label += f": the last {_MARKS_LISTED} of {len(marks):,}"
    uncertain = [
        link(f"Move {mark.move + 1}", f"{here}/{mark.move + 1}", mark.title.lower())
        for mark in marks[-_MARKS_LISTED:]
    ]
    pauses = [
        link(time_words(pause.milliseconds), f"{here}/{pause.move + 1}", pause.hint.title)
        for pause in findings.pauses[:_PAUSES_LISTED]
    ]
    return pages.entries(label, uncertain) + pages.entries("Longest pauses", pauses)
