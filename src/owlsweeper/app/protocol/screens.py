"""The views that Python answers with, and the answer that carries them.

envelope.py and `commands/` describe the intent that the page sends.
"""

from typing import Literal, NotRequired, TypedDict

from owlsweeper.app.protocol.board import BoardView
from owlsweeper.app.protocol.commands import Command
from owlsweeper.app.protocol.picture import Comparison, Decode, PictureBlock
from owlsweeper.app.protocol.playback import PlaybackPart, PlaybackView
from owlsweeper.board.grid import Cell


class Share(TypedDict):
    """Text that a press hands to the device's share sheet, or else to the clipboard."""

    text: str
    place: str
    """Added as a link, where the host has an address that others can open."""


class Action(TypedDict):
    """A link if it has `to`, else a button that sends `command` or hands over `share`."""

    label: str
    detail: NotRequired[str]
    to: NotRequired[str]
    command: NotRequired[Command]
    share: NotRequired[Share]
    kind: NotRequired[Literal["check", "radio"]]
    on: NotRequired[bool]
    """Checked, or for a plain button, pressed."""
    strong: NotRequired[bool]
    disabled: NotRequired[bool]


class Menu(TypedDict):
    """A menu, which the page opens by itself. A rule is drawn between its groups."""

    label: str
    groups: list[list[Action]]


class NoteStep(TypedDict):
    text: str
    cells: list[Cell]
    """The cells that must be in sight at this step."""


class Note(TypedDict):
    """The owl's note. Several `steps` are shown in place of `text`."""

    title: str
    text: str
    places: str
    """Where the marked cells are, for a screen reader."""
    actions: list[Action]
    steps: NotRequired[list[NoteStep]]
    followed: NotRequired[bool]
    """The player has begun on its move, so it opens at its last step."""
    silent: NotRequired[bool]
    """The note is unimportant, so the page hides it where it would cover the board."""
    figures: NotRequired[list[tuple[str, str]]]
    """The figures at the end of a game, as labels and values."""
    small_print: NotRequired[str]
    """Says what the figures mean."""
    picture: NotRequired["Figure"]
    """The pattern of a step of the Climb, before its first tap."""


class Words(TypedDict):
    type: Literal["heading", "text", "aside", "owl"]
    """An aside is small print; an owl is the owl speaking."""
    text: str


class Points(TypedDict):
    type: Literal["points"]
    items: list[str]


class Actions(TypedDict):
    type: Literal["entries", "buttons", "choice"]
    """Entries have dotted leaders to their details; a choice is a labelled radio group."""
    label: str
    actions: list[Action]
    ornament: NotRequired[BoardView]
    """A small board over the entries, where there is room."""


class Table(TypedDict):
    type: Literal["table"]
    label: str
    head: list[str]
    rows: list[list[str | Action]]


class Figure(TypedDict):
    type: Literal["figure"]
    label: str
    board: BoardView
    steps: NotRequired[list[str]]
    """The words for each frame of the board's drawing, where it has several."""


class BoardRow(TypedDict):
    board: BoardView
    resume: Action
    remove: Action


class Boards(TypedDict):
    """Half-played boards, each with a small picture."""

    type: Literal["boards"]
    label: str
    rows: list[BoardRow]


class Field(TypedDict):
    name: str
    label: str
    kind: Literal["number", "radio", "paste"]
    """A paste is a text area, and travels as the intent's file."""
    value: str
    help: NotRequired[str]
    options: NotRequired[list[tuple[str, str]]]
    """Values and their labels."""


class Form(TypedDict):
    """A form. It sends `submit`'s command with `fields`. An error leaves it as typed."""

    type: Literal["form"]
    fields: list[Field]
    submit: Action
    changed: NotRequired[Command]
    """Sent with `fields` after an edit; its answer's `helps` replace those of the fields."""
    upload: NotRequired["Upload"]
    """A file to send with `fields`, in place of the paste: picked, dropped, pasted or shared."""
    others: NotRequired[list[Action]]
    """Ways to do without the form. They stand above its fields, after the upload's buttons."""


class Upload(TypedDict):
    """Picks a file, and sends it with `command`."""

    type: Literal["upload"]
    label: str
    command: Command
    limit: int
    too_big: str
    """Shown at once for a file or paste of more than `limit` bytes."""
    folder: NotRequired[str]
    """The label of a button that picks a folder. With it, several files may be picked too."""


class Copy(TypedDict):
    """Text to select or copy."""

    type: Literal["copy"]
    label: str
    text: str
    link: NotRequired[bool]
    """`text` is a place: on the exported site show its whole address, elsewhere nothing."""


class Plot(TypedDict):
    """Times in the order played. Heights run from 0 to 1."""

    type: Literal["plot"]
    label: str
    words: str
    heights: list[float]
    helped: list[bool]
    ticks: list[tuple[float, str]]


DayState = Literal["cleared", "late", "half-played", "open", "future"]


class Day(TypedDict):
    day: int
    state: DayState
    today: bool
    words: str
    to: NotRequired[str]


class Calendar(TypedDict):
    type: Literal["calendar"]
    label: str
    head: list[str]
    weeks: list[list[Day | None]]
    key: NotRequired[list[tuple[DayState, str]]]
    actions: list[Action]
    """The months before and after."""


Block = (
    Words
    | Points
    | Actions
    | Table
    | Figure
    | Boards
    | Form
    | Upload
    | Copy
    | Plot
    | Calendar
    | PictureBlock
)


class PageScreen(TypedDict):
    kind: Literal["page"]
    place: str
    title: str
    dateline: NotRequired[str]
    """Only the contents page has one, under its masthead."""
    back: NotRequired[Action]
    blocks: list[Block]
    foot: list[Action]


class Clock(TypedDict):
    milliseconds: int
    running: bool
    style: Literal["seconds", "minutes"]


class Counter(TypedDict):
    number: int | Literal["?"]
    label: str


class Key(TypedDict):
    sign: str
    label: str
    typed: list[str]
    """The keyboard's keys that do the same, as in a board screen's `keys`."""


class Keypad(TypedDict):
    """Signs to write in the cell under the page's cursor."""

    label: str
    keys: list[Key]
    facts: NotRequired[str]
    """How the position was read, and how its total was added up."""
    advances: NotRequired[bool]
    """Each sign moves the cursor on to the next cell."""
    cursor: NotRequired[Cell]
    """The cell that wants a sign next, to which the cursor goes."""
    brush: NotRequired[str]
    """The sign that a tap or a drag lays. The keypad's buttons then choose another."""


class BoardScreen(TypedDict):
    kind: Literal["board"]
    place: str
    title: str
    subtitle: NotRequired[str]
    """Which kind of board it is, where options make it differ."""
    stamp: NotRequired[str]
    """Stamped on a board that is won."""
    subject: str
    """Changes when the board is another one, so that pan, zoom and focus start afresh."""
    revision: str
    status: Literal["ready", "playing", "won", "lost"]
    playable: bool
    """Whether gestures on cells are wanted."""
    onward: NotRequired[str]
    """A place to step on to, once the player has left this board alone for a moment."""
    may_turn: bool
    """Whether it may be turned by a quarter, where that gives larger cells."""
    board: BoardView
    counter: Counter
    clock: Clock | None
    note: Note
    keypad: NotRequired[Keypad]
    comparison: NotRequired[Comparison]
    playback: NotRequired[PlaybackView]
    moving_note: NotRequired[Note]
    """In a review, the note between stops. Its link to play on follows the playhead."""
    top: list[Menu | Action]
    bar: list[Menu | Action]
    keys: dict[str, Action]
    """By `KeyboardEvent.key`, letters in lower case."""
    words: dict[str, str]
    """What a screen reader calls each sign and mark; "cell" holds {x} and {y}, counted from 1."""


Screen = PageScreen | BoardScreen


class Dialog(TypedDict):
    """A dialog that hides the board, so the clock rests. Closing it needs no intent."""

    name: str
    title: str
    blocks: list[Block]


class Progress(TypedDict):
    """A slow job. The page sends `carry_on` again and again, or `stop`, before other intents."""

    text: str
    done: float
    carry_on: Command
    stop: Action


class SharedFile(TypedDict):
    name: str
    ready: str
    """Shown if the share sheet is refused or closed, with a button for each of the two below."""
    label: str
    instead: str


class Download(TypedDict):
    name: str
    text: str
    base64: NotRequired[bool]
    """`text` is a binary file, in base64."""
    share: NotRequired[SharedFile]
    """Goes through the device's share sheet instead, where that takes files."""


class Offer(TypedDict):
    """Advice that is given only once, so it stays until it is followed or dismissed."""

    text: str
    action: Action


class Preferences(TypedDict):
    theme: Literal["device", "light", "dark"]
    long_press: int | None
    """Milliseconds, or None for off."""
    cell_size: int | None
    """A cell's width in pixels, or None to fit the board to the screen."""
    sound: bool
    vibration: bool


class Answer(TypedDict, total=False):
    error: str
    """The intent was refused and changed nothing. Nothing else comes with it but a notice, or:"""
    replies: list[Action]
    """The error is a question. Each of these sends the form again, with an answer."""
    screen: Screen
    """Its place may differ from the intent's. To "show" that is a redirect, else a step onward."""
    preferences: Preferences
    dialog: Dialog
    """A dialog to open or redraw. An answer to one of its commands that has none closes it."""
    helps: dict[str, str]
    """Comes alone, in answer to a form's `changed`."""
    decode: Decode
    """Comes alone, in answer to a form's file."""
    feed: Progress
    """Comes alone, while several files are opened. The page sends the next with `carry_on`."""
    playback: PlaybackPart
    """Part of a review's reel. The answer then has nothing else."""
    stale: bool
    """The board had moved on, so the intent was not played; nor should those queued behind it."""
    progress: Progress
    say: str
    """What just happened, for a screen reader."""
    message: str
    """Shown briefly."""
    notice: str
    """Trouble with saving. Hosts add it too, to every answer while the trouble lasts."""
    unsaved: bool
    """The store is in trouble. Any intent tries it again, so the page sends one now and then."""
    mended: bool
    """The notice only says that the trouble is over, so it need not outlast the next answer."""
    advice: Offer
    download: Download
