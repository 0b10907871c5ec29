"""Bringing a screenshot to the page, by every way that there is."""

import re
from base64 import b64decode, b64encode

import pytest
from PIL import Image
from playwright.sync_api import expect

from owlsweeper import deal, hexagonal, square
from owlsweeper.board.jobs import finish
from owlsweeper.formats.code import write_code
from owlsweeper.screenshot.decoder import decode
from owlsweeper.screenshot.reader import reading
from tests.app.seat import Seat
from tests.browser.gestures import (
    Fingers,
    cell_size,
    cells_with,
    centre,
    choose,
    colour_at,
    go,
    in_view,
    keys,
    press,
    turn,
)
from tests.browser.hosted import wait_until_offline_ready
from tests.browser.hosts import Site
from tests.browser.test_editor import picture
from tests.browser.visits import wait_until_ready
from tests.readings import FILE as ANY_FILE
from tests.readings import PIXELS, SIZE, plain_shot, saved, will_read
from tests.skins.drawn import drawn

SHOT = plain_shot()
TRUTH = " ".join(SHOT.truth.position)

FILE = """(base64) => new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], "shot")"""
DROP = f"""(base64) => {{
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(({FILE})(base64));
    document.body.dispatchEvent(new DragEvent("drop", {{ dataTransfer, bubbles: true }}));
}}"""
COPY = f"""(base64) => navigator.clipboard.write([
    new ClipboardItem({{ "image/png": new Blob([({FILE})(base64)], {{ type: "image/png" }}) }}),
])"""
SHARE = f"""([base64, {{ action, method, enctype, params }}]) => {{
    const form = Object.assign(document.createElement("form"), {{ action, method, enctype }});
    const files = new DataTransfer();
    files.items.add(({FILE})(base64));
    const input = {{ type: "file", name: params.files[0].name }};
    form.appendChild(Object.assign(document.createElement("input"), input)).files = files.files;
    document.body.appendChild(form).submit();
}}"""
STORED = """async () => {
    const kept = [...Object.values(sessionStorage), ...Object.values(localStorage)];
    const pictures = kept.filter((text) => text.includes("data:image"));
    return { pictures, caches: (await caches.keys()).filter((name) => name.includes("pictures")) };
}"""
OLD_CACHE = """async () => {
    const cache = await caches.open(`owlsweeper pictures ${new URL(".", location.href)}`);
    await cache.put("kept-picture", new Response("a file with its EXIF"));
}"""
# The first script of the next page sees what the last one left for it.
WATCH_RELOADS = "window.leftOver = Object.values(sessionStorage).join()"
SCRAMBLE = """(most) => {
    const prototype = CanvasRenderingContext2D.prototype;
    window.readTruly ??= prototype.getImageData;
    prototype.getImageData = function (...box) {
        const image = readTruly.apply(this, box);
        for (let at = 0; at < image.data.length; at += 97) image.data[at] ^= most;
        return image;
    };
}"""


def text_of(data):
    return b64encode(data).decode()


def choose_file(page, data):
    file = {"name": "shot", "mimeType": "application/octet-stream", "buffer": data}
    page.locator("input[type=file]").set_input_files(file)


def expect_read(page):
    expect(page.locator("dialog[open]")).to_have_count(0)
    expect(page.locator(".comparison")).to_be_visible()
    assert picture(page) == TRUTH


def restored(visit, monkeypatch, rows, phone=False, **found):
    """The editor on a made-up reading, which reaches the server's process by way of a backup."""
    will_read(monkeypatch, rows, **found)
    seat = Seat()
    seat.do(file=PIXELS, **seat.do("open", ANY_FILE)["decode"]["command"], **SIZE)
    page = visit(phone=phone)
    press(page, "Settings")
    choose_file(page, seat.do("back-up")["download"]["text"].encode())
    press(page, "Restore this backup")
    go(page, "editor")
    return page


def test_a_picture_on_its_side_is_chosen_compared_corrected_and_answered(visit):
    page = visit(phone=True)
    press(page, "Open a board")
    choose_file(page, SHOT.file[:-99])
    expect(page.locator(".complaint")).to_have_text("This PNG picture is damaged or cut short.")
    exif = Image.Exif()
    exif[0x0112] = 6
    choose_file(page, saved(SHOT.image.rotate(90, expand=True), "JPEG", quality=95, exif=exif))
    expect_read(page)
    page.reload()
    expect_read(page)

    y, x = divmod(TRUTH.replace(" ", "").index("0"), 9)
    Fingers(page).tap(centre(page, (x, y)))
    ours = colour_at(page, centre(page, (x, y)))
    page.locator(".comparison").tap()
    expect(page.locator(".comparison")).to_have_attribute("aria-pressed", "true")
    assert colour_at(page, centre(page, (x, y))) != ours
    press(page, "Flag")
    press(page, "Yes, all")
    assert picture(page) == TRUTH.replace("0", "F")
    keys(page, "Backspace", "Backspace")
    press(page, "Ask the owl", "link")
    assert cells_with(page, "data-hint") and not cells_with(page, "data-doubt")


@pytest.mark.one_host
def test_only_pixels_are_kept_and_only_for_a_reload_of_their_position(visit):
    page = visit()
    page.evaluate(OLD_CACHE)
    page.add_init_script(WATCH_RELOADS)
    exif = Image.Exif()
    exif[0x010E] = "taken at home"
    page.evaluate(DROP, text_of(saved(SHOT.image, "JPEG", quality=95, exif=exif)))
    expect_read(page)
    press(page, "Ask the owl", "link")
    page.reload()
    pixels = b64decode(re.search(r"base64,([^,]+)", page.evaluate("leftOver"))[1])
    assert b"JFIF" in pixels and b"taken at home" not in pixels
    press(page, "Edit", "link")
    expect_read(page)
    assert page.evaluate(STORED) == {"pictures": [], "caches": []}

    choose(page, "Menu", "Remove this position")
    press(page, "Remove")
    page.reload()
    assert "data:image" not in page.evaluate("leftOver")
    press(page, "Open a board")
    expect(page.get_by_role("link", name="The last one")).to_have_count(0)


@pytest.mark.one_host
def test_scrambled_pixels_are_named_as_the_cause_and_slight_noise_is_read(visit):
    page = visit()
    page.evaluate(SCRAMBLE, 128)
    page.evaluate(DROP, text_of(SHOT.file))
    expect(page.locator(".complaint")).to_contain_text("This browser scrambles")
    page.evaluate(SCRAMBLE, 2)
    page.evaluate(DROP, text_of(SHOT.file))
    expect_read(page)


@pytest.mark.one_host
def test_a_picture_is_dropped_on_any_screen_or_pasted(visit):
    page = visit(permissions=["clipboard-read", "clipboard-write"])
    page.evaluate(DROP, text_of(SHOT.file))
    expect_read(page)
    page.evaluate(COPY, text_of(SHOT.file))
    for paste in (lambda: page.keyboard.press("ControlOrMeta+v"), lambda: press(page, "Paste")):
        page.evaluate("location.hash = '#/'")
        press(page, "Open a board")
        paste()
        expect_read(page)


@pytest.mark.one_host
def test_a_box_is_dragged_by_a_finger_and_set_by_keys(visit):
    page = visit(phone=True)
    press(page, "Open a board")
    choose_file(page, saved(Image.new("RGB", (300, 200), "grey")))
    sliders = page.get_by_role("slider")

    def sides():
        return [int(slider.get_attribute("aria-valuenow")) for slider in sliders.all()]

    def at(across, down):
        box = page.locator(".cropped").bounding_box()
        return box["x"] + box["width"] * across / 100, box["y"] + box["height"] * down / 100

    expect(sliders).to_have_count(4)
    fingers = Fingers(page)
    fingers.slide((at(80, 90), at(20, -9)))
    assert sides() == [20, 0, 80, 90]
    fingers.slide((at(30, 70), at(31, 71)))
    fingers.slide((at(20, 45), at(10, 60)))
    page.get_by_role("slider", name="Bottom edge").press("PageUp")
    assert sides() == [10, 0, 80, 80]
    keys(page, "Enter")
    expect(page.locator(".complaint")).not_to_be_empty()

    page.evaluate(DROP, text_of(SHOT.file))
    expect_read(page)
    press(page, "No: mark the grid")
    page.mouse.move(*at(1, 1))
    page.mouse.down()
    page.mouse.move(*at(99, 99))
    page.mouse.up()
    press(page, "Read the box")
    expect_read(page)


@pytest.mark.one_host
def test_doubts_are_settled_one_after_another_even_where_the_picture_has_gone(visit, monkeypatch):
    page = restored(visit, monkeypatch, "HHHHH 11711 00000", doubtful=((2, 1), (4, 2)))
    assert cells_with(page, "data-doubt") == [(2, 1), (4, 2)]
    expect(page.locator("[data-doubt]").last).to_have_accessible_name(re.compile("in doubt"))
    keys(page, "2")
    keys(page, "0")
    assert picture(page) == "HHHHH 11211 00000" and not cells_with(page, "data-doubt")
    press(page, "No: mark the grid")
    expect(page.locator(".complaint")).to_contain_text("no longer here")


@pytest.mark.one_host
def test_all_the_doubts_that_one_press_settles_are_in_sight(visit, monkeypatch):
    doubts = ((2, 3), (13, 4), (5, 14))
    page = restored(visit, monkeypatch, " ".join(["H" * 16] * 30), True, doubtful=doubts)
    expect(page.get_by_role("button", name="All is right")).to_be_visible()
    assert all(in_view(page, cell) for cell in doubts)


@pytest.mark.one_host
def test_a_phone_on_its_side_shows_the_way_in_and_the_whole_of_mark_the_grid(visit):
    page = visit(phone=True, viewport={"width": 844, "height": 390})
    press(page, "Open a board")
    expect(page.get_by_role("button", name="Choose a file")).to_be_in_viewport(ratio=1)
    choose_file(page, saved(Image.new("RGB", (300, 200), "grey")))
    press(page, "Read the box")
    for part in (".cropped", ".complaint", ".crop button"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert page.locator(".cropped").bounding_box()["height"] > 250


@pytest.mark.one_host
def test_the_answer_on_a_large_lost_game_closes_in_on_its_mine(visit, monkeypatch):
    rows = ["H" * 30] * 14 + ["H" * 25 + "21211", "H" * 25 + "10000"]
    page = restored(visit, monkeypatch, " ".join(rows), True, lost=True, exploded=(28, 13))
    press(page, "Yes", "link")
    expect(page.locator("#owl h2")).to_have_text("You could have known")
    assert cell_size(page) >= 20 and in_view(page, (28, 13))
    turn(page, 844, 390)
    expect(page.locator(".play .tools .icon:visible").first).to_be_in_viewport(ratio=1)


def test_a_picture_is_shared_with_the_installed_game_offline(visitor, published, prime):
    with Site(published, prime) as site:
        # The page's policy forbids the form that stands in for the device's share sheet.
        page = visitor.visit(site, offline_cache=True, bypass_csp=True)
        wait_until_offline_ready(page)
        manifest = page.evaluate("fetch('manifest.webmanifest').then((file) => file.json())")
    with page.expect_navigation():
        page.evaluate(SHARE, [text_of(SHOT.file), manifest["share_target"]])
    wait_until_ready(page)
    expect_read(page)
    assert page.url == f"{site.url}#/editor"
    assert page.evaluate(STORED) == {"pictures": [], "caches": []}


@pytest.mark.one_host
@pytest.mark.parametrize(
    ("grid", "theme", "ratio"),
    [(square(9, 13), "light", 3), (hexagonal(9, 13), "dark", 2), (hexagonal(9, 9), "dark", 2)],
)
def test_our_own_page_is_read_through_its_halftone(visit, grid, theme, ratio):
    """The page turns the last board, so that its hexagons have flat tops."""
    board = deal(grid, mines=16, seed=1)
    address = f"board/{write_code(board)}"
    page = visit(address, phone=True, color_scheme=theme, device_scale_factor=ratio)
    Fingers(page).tap(centre(page, board.start))
    wait_until_ready(page)
    found = finish(reading(decode(page.screenshot())))
    assert (found.draft.grid, " ".join(found.draft.rows)) == (grid, picture(page))
    assert not found.draft.doubtful and found.orientation.turned == (grid.height == 9)


@pytest.mark.one_host
def test_a_turned_picture_is_compared_cell_for_cell(visit):
    look = {"style": "flat", "setting": "margin", "cell": 40, "scale": 1, "quality": 0}
    shot = drawn(3, shape="hex", size=(11, 8, 12), lost=False, turned=True, **look)
    page = visit()
    page.evaluate(DROP, text_of(shot.file))
    expect(page.locator("#owl")).to_contain_text("rows and columns are swapped")
    assert picture(page) == " ".join(shot.truth.position)
    page.locator(".comparison").click()
    expect(page.locator(".comparison")).to_have_attribute("aria-pressed", "true")
    colours = {"H": set(), "0": set()}
    for y, row in list(enumerate(shot.truth.rows))[1::2]:
        for x in range(0, len(row), 2):
            if row[x] in colours:
                colours[row[x]].add(tuple(colour_at(page, centre(page, (x, y)))))
    assert colours["H"] and colours["0"] and colours["H"].isdisjoint(colours["0"])
