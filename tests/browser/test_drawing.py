"""The owl's proof is painted a step at a time, and the answer is one tap away."""

import pytest
from playwright.sync_api import expect

from owlsweeper import write_position
from owlsweeper.owl import advice
from owlsweeper.owl.patterns import PATTERNS
from tests.browser.gestures import (
    PAINTED,
    begin,
    board_of,
    cell_size,
    go,
    in_view,
    ink,
    marked,
    open_pasted,
    press,
)
from tests.browser.hosted import play

pytestmark = pytest.mark.one_host

CHAIN = PATTERNS["chain"].example("square")

SHOWING = """(all, colour) => {
    const canvas = document.querySelector(".viewport canvas");
    const { left, top } = canvas.getBoundingClientRect();
    const copy = new OffscreenCanvas(canvas.width, canvas.height)
        .getContext("2d", { willReadFrequently: true });
    copy.drawImage(canvas, 0, 0);
    const wanted = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
    return all.filter((cell) => {
        const { x, y, width } = cell.getBoundingClientRect();
        const middle = [x - left + width * 0.2, y - top + width * 0.2, width * 0.6, width * 0.6];
        const { data } = copy.getImageData(...middle);
        return data.some((_, at) => at % 4 === 0 && wanted.every((v, c) => v === data[at + c]));
    }).map(({ dataset }) => [+dataset.x, +dataset.y]);
}"""


def painted_in(page, colour, state="covered"):
    """The cells that have some of this colour near their middle."""
    page.evaluate(PAINTED)
    cells = page.locator(f"[data-state={state}]")
    return {tuple(place) for place in cells.evaluate_all(SHOWING, ink(page, colour))}


def test_each_step_paints_its_frame_and_programs_see_the_whole_hint(visit):
    page, hint = visit(phone=True), advice.hint(CHAIN)
    open_pasted(page, write_position(CHAIN))
    assert len(hint.steps) > 3
    for number, frame in enumerate(hint.drawing, 2):  # this page opens with a step of its own
        page.get_by_role("button", name="Next step").click()
        pencilled = {*frame.pencil_mines, *frame.pencil_safe} - {*frame.safe, *frame.mines}
        shaded = {place for group in frame.groups for place in group.cells}
        assert painted_in(page, "pencil") - shaded == pencilled
        assert painted_in(page, "marker", "open") == set(frame.numbers)
        assert painted_in(page, "green") == set(frame.safe)
        assert painted_in(page, "red") == set(frame.mines)
        assert (marked(page, "safe"), marked(page, "mine")) == ([*hint.safe], [*hint.mines])
        spoken = page.locator("#owl-step").text_content()
        assert spoken.startswith(f"Step {number} of {len(hint.steps) + 1}. ")
        assert ("Broken: the" in spoken) == bool(frame.broken)

    go(page, "lesson/chain")
    pictures = page.locator("figure").first.get_by_role("img")
    expect(pictures).to_have_count(len(hint.steps))
    page.evaluate(PAINTED)
    assert len(set(pictures.evaluate_all("all => all.map(one => one.toDataURL())"))) == len(
        hint.steps
    )


def test_the_best_guess_fills_its_cell_and_the_rival_is_only_outlined(visit):
    page = visit()
    open_pasted(page, "5x3x3\n1HHHH\nHHHHH\nHHHHH")
    (guess,) = marked(page, "guess")
    assert painted_in(page, "blue") == {guess}
    expect(page.locator("#owl .starred svg").first).to_be_visible()


def test_the_answer_is_one_tap_away_and_stays_while_it_is_played(visit):
    page = begin(visit, board_of("..... ..... .*.*."), phone=True)
    press(page, "Hint")
    safe = set(marked(page, "safe"))
    for button, rings in [("Show the answer", safe), ("Show why", set()), ("Hint", safe)]:
        assert painted_in(page, "green") != rings
        press(page, button)
        assert painted_in(page, "green") == rings
    press(page, "Show why")
    play(page, safe.pop())
    assert painted_in(page, "green") == safe


def test_a_verdict_on_a_tall_board_is_large_enough_to_read_and_in_sight(visit):
    page = begin(visit, board_of("..... " * 22 + ".*.*."), phone=True)
    play(page, (1, 22))
    press(page, "Show the answer")
    assert painted_in(page, "green") == set(marked(page, "safe"))
    assert page.locator("#owl .words").evaluate("it => it.scrollHeight <= it.clientHeight + 1")
    go(page, "review/1/2")
    assert cell_size(page) >= 20
    assert all(in_view(page, place) for place in marked(page, "mine") + marked(page, "number"))
