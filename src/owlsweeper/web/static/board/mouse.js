// The mouse, by the rules of formats/replays/mouse.py:
// - the right button flags as it goes down, unless the left is down;
// - with both down, letting go of one chords, and letting go of the other then does nothing;
// - otherwise the left opens, and the middle chords, as it is let go.
// So right down, slide to a number, left down and up is a flag and a chord: the 1.5-click.
//
// A second button fires no pointer event, so these are the older mouse events.

import { clamp } from "./layout.js";
import { Stroke } from "./stroke.js";

/** @import { BoardInput } from "./input.js" */

/** The bits of `MouseEvent.buttons`. */
const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];
const BOTH = LEFT | RIGHT;
/** The same, by `MouseEvent.button`. */
const BUTTONS = [LEFT, MIDDLE, RIGHT];
/** On a large board, a press that slides a cell's width, within these limits, is a drag. */
const DRAG = { least: 6, most: 18 };
/** A board with more cells than Expert is large, and so is any that does not show whole. */
const MOST_CELLS_OF_SMALL = 30 * 16;
/** A click or a context menu within so many milliseconds of a release belongs to that release. */
const AFTER_RELEASE = 50;

/**
 * @param {BoardInput} input
 * @returns {() => void} cancels the press under way
 */
export function watchMouse(input) {
  const { viewport } = input;
  /** The buttons that are down, in a press that began on the board. */
  let held = 0;
  /** What letting go of the left button alone would play. @type {"tap" | "round" | null} */
  let leftPlays = null;
  /**
   * The last right press, until another click follows. If its cell shows as open, it is not sent
   * yet: it is either half of a chord or a futile click.
   * @type {{ index: number, sent: boolean } | null}
   */
  let right = null;
  /** Where the left button went down, or has dragged the board to. @type {MouseEvent | null} */
  let grip = null;
  let dragging = false;
  /** @type {Stroke | null} */
  let stroke = null;
  let releasedAt = -Infinity;

  /** @param {MouseEvent} event */
  function showPress(event) {
    const chords = (held & BOTH) === BOTH || (held & MIDDLE) !== 0 || leftPlays === "round";
    const shows = !dragging && !stroke && (chords || leftPlays);
    viewport.press(shows ? viewport.cellAt(event) : null, chords);
  }

  /**
   * Only a large board is dragged. On a small one the press follows the mouse, as in the classic.
   * @param {number} distance
   */
  function isDrag(distance) {
    const { camera, scene } = viewport;
    const large = !camera.whole || scene.signs.length > MOST_CELLS_OF_SMALL;
    return large && distance > clamp(camera.size, DRAG.least, DRAG.most);
  }

  function cancel() {
    stroke?.cancel();
    held = 0;
    leftPlays = right = grip = stroke = null;
    dragging = false;
    viewport.press(null);
  }

  /** @param {number | null} index */
  function pressRight(index) {
    if (index === null) return input.releaseOffBoard();
    right = { index, sent: !viewport.scene.isOpen(index) };
    if (right.sent) input.play("flag", index);
  }

  /** The right press has turned out to be a click of its own. */
  function settleRight() {
    if (right && !right.sent) input.play("flag", right.index);
    right = null;
  }

  /** @param {MouseEvent} event */
  function pressLeft(event) {
    leftPlays = event.shiftKey ? "round" : "tap";
    if (held !== LEFT || event.shiftKey) return;
    grip = event;
    stroke = Stroke.begin(viewport, event);
    if (!stroke) input.expectTap(viewport.cellAt(event));
  }

  /** @param {number | null} index */
  function releaseBoth(index) {
    // The picture may be a few answers behind, so only Python knows whether the flag fell.
    const rightOn = right?.sent ? viewport.layout.cell(right.index) : undefined;
    leftPlays = right = null;
    if (index !== null) input.release("round", index, rightOn);
    else if (rightOn) input.releaseOffBoard(rightOn);
  }

  /**
   * @param {"tap" | "round"} gesture
   * @param {number | null} index
   */
  function releaseOne(gesture, index) {
    if (index === null) return gesture === "tap" && input.releaseOffBoard();
    settleRight();
    input.release(gesture, index);
  }

  addEventListener("mousedown", (event) => {
    const button = BUTTONS[event.button];
    if (held & button) cancel(); // its release was never heard of
    if (!button || !(held || event.composedPath().includes(viewport.surface))) return;
    event.preventDefault();
    if (dragging || stroke || input.closeMenu()) return;
    input.endPress();
    const alone = (event.buttons & (event.buttons - 1)) === 0;
    // A button that stayed down through a cancelled press still makes this one a chord.
    held |= button | (held || alone ? 0 : event.buttons);
    grip = null;
    if (button === LEFT && !(event.ctrlKey && alone)) pressLeft(event);
    else if (button !== MIDDLE && (held & BOTH) !== BOTH) pressRight(viewport.cellAt(event));
    showPress(event);
  });

  addEventListener("mousemove", (event) => {
    if (!held) return;
    if (!event.buttons) return cancel();
    if (stroke) stroke.extend(event);
    else if (grip) {
      const [across, down] = [event.clientX - grip.clientX, event.clientY - grip.clientY];
      dragging ||= isDrag(Math.hypot(across, down));
      if (dragging) {
        viewport.steer((camera) => camera.pan(across, down));
        grip = event;
      }
    }
    showPress(event);
  });

  addEventListener("mouseup", (event) => {
    const [button, before] = [BUTTONS[event.button], held];
    if (!(held & button)) return;
    held &= ~button;
    releasedAt = event.timeStamp;
    if (stroke || dragging) {
      stroke?.finish();
      if (dragging) viewport.onSettle();
      return cancel();
    }
    const index = viewport.cellAt(event);
    if (button === MIDDLE) releaseOne("round", index);
    else if ((before & BOTH) === BOTH) releaseBoth(index);
    else if (leftPlays) releaseOne(leftPlays, index);
    else settleRight();
    if (button === LEFT) leftPlays = grip = null;
    if (!viewport.pressReleased) showPress(event);
  });

  addEventListener("blur", cancel);

  // Windows opens the browser's menu on release, which may be off the board.
  addEventListener("contextmenu", (event) => {
    const onBoard = event.composedPath().includes(viewport.element);
    if (onBoard || held || event.timeStamp - releasedAt < AFTER_RELEASE) event.preventDefault();
  });
  viewport.surface.addEventListener("auxclick", (event) => event.preventDefault());

  // A screen reader or a voice control clicks without pressing.
  viewport.surface.addEventListener("click", (event) => {
    if (event.detail !== 0 || event.timeStamp - releasedAt < AFTER_RELEASE) return;
    const index = viewport.cells.indexOf(event.target);
    if (index !== null) input.play("tap", index);
  });

  viewport.surface.addEventListener("wheel", (event) => turnWheel(input, event), {
    passive: false,
  });
  return cancel;
}

/**
 * The wheel pans, and with Ctrl zooms, which is also how a pinch on a trackpad arrives.
 * @param {BoardInput} input
 * @param {WheelEvent} event
 */
function turnWheel({ viewport }, event) {
  event.preventDefault();
  const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32;
  const [right, down] = [event.deltaX * unit, event.deltaY * unit];
  viewport.steer((camera) => {
    if (event.ctrlKey || event.metaKey) {
      const notch = Math.sign(down) * Math.min(Math.abs(down), 25);
      camera.zoomBy(Math.exp(-notch / 100), viewport.pointOf(event));
    } else if (event.shiftKey && !right) camera.pan(-down, 0);
    else camera.pan(-right, -down);
  });
  viewport.onSettle();
}
