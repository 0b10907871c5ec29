// The mouse. A second button fires no pointer event, so these are the older mouse events.

import { clamp } from "./layout.js";
import { Stroke } from "./stroke.js";

/** @import { BoardInput } from "./input.js" */
/** @import { Gesture } from "../protocol.js" */

const LEFT = 0;
const MIDDLE = 1;
const RIGHT = 2;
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
  /**
   * The press, from the first button down to the last one up. With no gesture, it plays nothing.
   * @type {{ gesture: Gesture | null, last: MouseEvent, dragging: boolean } | null}
   */
  let press = null;
  /** @type {Stroke | null} */
  let stroke = null;
  let releasedAt = -Infinity;

  /** @param {MouseEvent} event */
  function showPress(event) {
    const gesture = press?.gesture;
    const index = gesture === "tap" || gesture === "round" ? viewport.cellAt(event) : null;
    viewport.press(index, gesture === "round");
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
    press = null;
    viewport.press(null);
    stroke?.cancel();
    stroke = null;
  }

  viewport.surface.addEventListener("mousedown", (event) => {
    if (event.button > RIGHT) return;
    event.preventDefault();
    const several = (event.buttons & (event.buttons - 1)) !== 0;
    if (press && several) {
      if (!press.dragging && !stroke) press.gesture = "round";
    } else {
      const gesture = several ? "round" : gestureOf(event);
      press = { gesture: input.closeMenu() ? null : gesture, last: event, dragging: false };
      stroke = press.gesture === "tap" ? Stroke.begin(viewport, event) : null;
      if (stroke) press.gesture = null;
      if (press.gesture === "tap") input.expectTap(viewport.cellAt(event));
    }
    showPress(event);
  });

  addEventListener("mousemove", (event) => {
    if (!press) return;
    if (!event.buttons) return cancel();
    stroke?.extend(event);
    const right = event.clientX - press.last.clientX;
    const down = event.clientY - press.last.clientY;
    if (press.gesture === "tap" && isDrag(Math.hypot(right, down))) {
      press.gesture = null;
      press.dragging = true;
    }
    if (press.dragging) {
      viewport.steer((camera) => camera.pan(right, down));
      press.last = event;
    }
    showPress(event);
  });

  addEventListener("mouseup", (event) => {
    if (!press) return;
    stroke?.finish();
    stroke = null;
    const { gesture, dragging } = press;
    if (dragging) viewport.onSettle();
    const index = viewport.cellAt(event);
    releasedAt = event.timeStamp;
    press.gesture = null;
    if (!event.buttons) press = null;
    if (gesture && index !== null) input.release(gesture, index);
    else viewport.press(null);
  });

  addEventListener("blur", cancel);

  // Windows opens the browser's menu on release, which may be off the board.
  addEventListener("contextmenu", (event) => {
    const onBoard = event.composedPath().includes(viewport.element);
    if (onBoard || press || event.timeStamp - releasedAt < AFTER_RELEASE) event.preventDefault();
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
 * @param {MouseEvent} event
 * @returns {Gesture}
 */
function gestureOf({ button, ctrlKey }) {
  if (button === MIDDLE) return "round";
  return button === LEFT && !ctrlKey ? "tap" : "flag";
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
