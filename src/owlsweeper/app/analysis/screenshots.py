"""Opening a screenshot, and Mark the grid. app/protocol/picture.py shows the way that it takes."""

from collections.abc import Generator
from dataclasses import replace

from owlsweeper.app.analysis import position_picture, position_size, position_state
from owlsweeper.app.context import Context
from owlsweeper.app.intent import BadIntentError, Intent
from owlsweeper.app.protocol.commands.analysis import ReadPicture
from owlsweeper.app.protocol.picture import PixelBox
from owlsweeper.app.protocol.screens import Dialog
from owlsweeper.app.views import button
from owlsweeper.app.words import sentence
from owlsweeper.formats.image_header import damaged, read_header
from owlsweeper.screenshot.pixels import MOST_PIXELS, Box, Pixels
from owlsweeper.screenshot.screenshot import NoGridError, Screenshot

_JOB = "reading a picture"
_LONGEST_NAME = 40
_DRAG = "Drag a box round the cells, leaving out counters and buttons. It need not be exact."
_NOT_IN_THE_BOX = (
    "no board could be read in that box: draw another, or choose Type a position in Open a board"
)


def ask_for_pixels(context: Context, file: bytes) -> None:
    kind = read_header(file).kind
    name = context.token()
    context.keeps_screen = True
    context.answer["decode"] = {
        "picture": name,
        "most_pixels": MOST_PIXELS,
        "command": _read_command(name, context.intent.get("fields", dict, {})),
        "damaged": sentence(str(damaged(kind))),
    }


def _read_command(picture: str, fields: dict[str, str]) -> ReadPicture:
    return {"do": "read-picture", "picture": picture, "fields": fields}


def read(context: Context) -> None:
    """The pixels come with the first intent alone, and the job holds them from then on."""
    intent = context.intent
    name, fields = intent.get("picture", str)[:_LONGEST_NAME], intent.get("fields", dict, {})
    box = intent.get("box", list, [])
    if context.file is not None:
        _forget_readings(context)
    carry_on: ReadPicture = {**_read_command(name, fields), "box": box}
    try:
        screenshot = context.slowly(
            (_JOB, name),
            lambda: _reading(context.file, intent),
            "Reading the picture…",
            carry_on,
            slices=1,
        )
    except NoGridError as error:
        if box:
            raise NoGridError(_NOT_IN_THE_BOX) from error
        context.answer["dialog"] = _dialog(name, None, fields, f"{sentence(str(error))} ")
        return
    if screenshot is None:
        context.keeps_screen = True
        context.answer["progress"]["stop"] = button("Stop", {"do": "stop-reading"})
        return
    draft = position_picture.draft_from(screenshot, name)
    total = position_size.typed_total(intent, draft.flags)
    by_counter = total is not None and position_size.is_by_counter(intent)
    position_state.begin(
        context, replace(draft, mines=total, by_counter=by_counter, assumes_total=total is None)
    )
    context.place = position_state.EDITOR


def stop(context: Context) -> None:
    _forget_readings(context)
    context.keeps_screen = True


def _forget_readings(context: Context) -> None:
    """One picture is read at a time, since each holds much memory."""
    jobs = context.cache.jobs
    for name in [name for name in jobs if isinstance(name, tuple) and name[0] == _JOB]:
        del jobs[name]


def _reading(rgb: bytes | None, intent: Intent) -> Generator[float, None, Screenshot]:
    from owlsweeper.screenshot import reader  # large, and seldom needed

    if rgb is None:
        raise BadIntentError("the reading was interrupted: try again")
    width, height = intent.get("width", int), intent.get("height", int)
    if not (width > 0 and 0 < width * height <= MOST_PIXELS and len(rgb) == 3 * width * height):
        raise BadIntentError(f"a picture is up to {MOST_PIXELS:,} pixels, of three bytes each")
    box = _box(intent, width, height)
    yield 0  # so that the progress, and the way out, show from the start
    return (yield from reader.reading(Pixels(width, height, rgb), box))


def _box(intent: Intent, width: int, height: int) -> Box | None:
    if not (sides := intent.get("box", list, [])):
        return None
    if [type(side) for side in sides] == [int] * 4:
        box = Box(*sides)
        if 0 <= box.left < box.right <= width and 0 <= box.top < box.bottom <= height:
            return box
    raise BadIntentError("a box is its left, top, right and bottom, inside the picture")


def dialog(context: Context) -> Dialog:
    """For the position in the editor. A total that the player gave goes on to the new reading."""
    draft = position_state.load(context).draft
    if not draft.reading:
        raise BadIntentError("this position was not read from a picture")
    fields = {} if draft.assumes_total else position_size.typed_fields(draft)
    return _dialog(draft.reading.picture, draft.reading.box, fields)


def _dialog(picture: str, box: PixelBox | None, fields: dict[str, str], cause: str = "") -> Dialog:
    return {
        "name": "crop",
        "title": "Mark the grid",
        "blocks": [
            {"type": "owl", "text": cause + _DRAG},
            {
                "type": "crop",
                "picture": picture,
                "box": box,
                "edges": ["Left edge", "Top edge", "Right edge", "Bottom edge"],
                "submit": "Read the box",
                "command": _read_command(picture, fields),
                "gone": "The picture is no longer here. Bring it again in Open a board.",
            },
        ],
    }
