"""Seeded streams of mouse events, for the page to play and for the replay reader to judge."""

import json
import time
from itertools import permutations, product
from random import Random

from owlsweeper.formats.replays.mouse import replay_of
from owlsweeper.formats.replays.recording import MouseAction, Recording
from owlsweeper.game.game import Game

# In a gesture, a capital presses the left, right or middle button, or the left with Shift, and a
# small letter lets it go. ">" slides to the gesture's second cell, and "!" off the board.
ONE_AND_A_HALF = ["R>Llr", "R>Lrl"]
CLUMSY = [
    *("".join(down + up) for down, up in product(permutations("LR"), permutations("lr"))),
    *("Ll", "Rr", "Mm", "Sl", "RrRr", "RrRrRr", "LlLl"),
    *("L>l", "R>r", "M>m", "L>Rrl", "LRr>l", "R>Llr"),
    *("L!l", "R!r", "M!m", "RL!lr", "R!L>lr"),
    *("RLl>Llr", "LRr>Rrl", "RLr>Rlr", "RMmLlr", "LM>ml"),
]
_ACTIONS = {
    "L": MouseAction.LEFT_DOWN,
    "l": MouseAction.LEFT_UP,
    "R": MouseAction.RIGHT_DOWN,
    "r": MouseAction.RIGHT_UP,
    "M": MouseAction.MIDDLE_DOWN,
    "m": MouseAction.MIDDLE_UP,
    "S": MouseAction.SHIFT_LEFT_DOWN,
    "-": MouseAction.MOVE,
}
_BUTTONS = {"l": ("left", 1), "s": ("left", 1), "r": ("right", 2), "m": ("middle", 4)}
_SHIFT = 8
_OFF_BOARD = (-1, -1)
_CENTRES = """() => JSON.stringify([...document.querySelectorAll("[data-x]")].map((cell) => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    return [+cell.dataset.x, +cell.dataset.y, x + width / 2, y + height / 2];
}))"""


class Stream:
    """Grows by whole gestures. `replay` is what formats/replays/mouse.py makes of it so far."""

    def __init__(self, board, seed, questions):
        self.board, self.random, self.questions = board, Random(seed), questions
        self.events = []
        self.replay = self._read([])

    def _read(self, events):
        recorded = [(_ACTIONS[sign], 0, *cell) for sign, cell in events]
        options = {"cell_size": 1, "questions": self.questions, "left_chords": True}
        return replay_of(Recording(self.board, recorded, "", "", **options))

    def add(self, gesture, cell, second=None):
        """Returns False, and adds nothing, if a mine would go off or a zero would meet a flag."""
        events = [*self.events, ("-", cell)]
        for sign in gesture:
            cell = {">": second, "!": _OFF_BOARD}.get(sign, cell)
            events.append((sign if sign.isalpha() else "-", cell))
        replay = self._read(events)
        ours = Game(self.board).afresh(replay.moves)
        if ours.status == "lost" or ours.open_bits != replay.game().open_bits:
            return False
        self.events, self.replay = events, replay
        return True

    def _pick(self, bits):
        return self.random.choice(self.board.grid.cells(bits))

    def _covered_safe(self):
        game = self.replay.game()
        return self.board.safe_bits & ~(game.open_bits | game.flag_bits)

    def open_at_random(self):
        self.add("Ll", self._pick(self._covered_safe()))

    def fumble(self, gesture):
        """Make the gesture where open and covered cells meet, on either kind."""
        grid, opened = self.board.grid, self.replay.game().open_bits
        covered = grid.around(opened) & ~opened
        kinds = [covered, grid.around(covered) & opened]
        for _ in range(100):
            cells = [self._pick(self.random.choice(kinds)) for _ in range(2)]
            if self.add(gesture, *cells):
                return
        raise AssertionError(f"There is no harmless place for {gesture}.")

    def play_well(self):
        """A 1.5-click that opens something, or failing that a plain click."""
        grid, game, safe = self.board.grid, self.replay.game(), self._covered_safe()
        numbers = grid.cells(grid.around(safe) & game.open_bits)
        self.random.shuffle(numbers)
        for number in numbers:
            mines = grid.around(grid.bit(number)) & self.board.mine_bits & ~game.flag_bits
            if mines.bit_count() == 1 and not mines & game.question_bits:
                gesture = self.random.choice(ONE_AND_A_HALF)
                if self.add(gesture, self._pick(mines), number):
                    return
        self.add("Ll", self._pick(grid.around(game.open_bits) & safe or safe))

    def states(self):
        """Each cell's `data-state` at the end."""
        game, grid = self.replay.game(), self.board.grid
        kinds = {"open": game.open_bits, "flag": game.flag_bits, "question": game.question_bits}
        found = {cell: kind for kind, bits in kinds.items() for cell in grid.cells(bits)}
        return dict.fromkeys(grid.cell_at.values(), "covered") | found

    def send(self, page, clicks_a_second):
        """Through the browser's own input path, never waiting for an answer.

        A busy machine may take the events more slowly. Each still bears the time at which it was
        due, as a real mouse's does.
        """
        points = {(x, y): point for x, y, *point in json.loads(page.evaluate(_CENTRES))}
        points[_OFF_BOARD] = (5, 450)
        chromium, held = page.context.new_cdp_session(page), 0
        gap = len(self.replay.clicks) / clicks_a_second / len(self.events)
        due = time.time()
        for sign, cell in self.events:
            due += gap * self.random.uniform(0.5, 1.5)
            time.sleep(max(due - time.time(), 0))
            x, y = points[cell]
            event = {"type": "mouseMoved", "x": x, "y": y, "timestamp": due}
            if sign != "-":
                button, bit = _BUTTONS[sign.lower()]
                held ^= bit
                event["type"] = "mousePressed" if held & bit else "mouseReleased"
                event |= {"button": button, "clickCount": 1, "modifiers": _SHIFT * (sign == "S")}
            elif held:
                event["button"] = next(name for name, bit in _BUTTONS.values() if held & bit)
            chromium.send("Input.dispatchMouseEvent", {**event, "buttons": held})
