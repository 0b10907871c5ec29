// Fingers and pens: a tap, a long press, a drag or a pinch, and never two of them at once.

import { make } from "../parts/dom.js";
import { vibrate } from "../parts/feedback.js";
import { icon } from "../parts/icons.js";
import { Stroke } from "./stroke.js";

/** @import { BoardInput } from "./input.js" */
/** @import { Point } from "./layout.js" */

/** A finger that strays no further than this has stayed still. */
const TOUCH_SLOP = 10;

/**
 * @param {BoardInput} input
 * @returns {() => void} cancels the press under way
 */
export function watchTouch(input) {
  const { viewport } = input;
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  /** The lone, still finger that may yet tap or flag. @type {{ index: number | null } | null} */
  let press = null;
  let timer = 0;
  /** @type {Stroke | null} */
  let stroke = null;

  function cancelPress() {
    clearTimeout(timer);
    press = null;
    viewport.press(null);
    stroke?.cancel();
    stroke = null;
  }

  function hold() {
    const index = press?.index ?? null;
    // A number cannot be flagged, so a slow tap on one is still a tap.
    if (index === null || viewport.scene.isOpen(index) || !viewport.screen.playable) return;
    cancelPress();
    const [point] = fingers.values();
    showBadge(viewport.element, point, viewport.scene.signs[index]);
    input.play("flag", index);
  }

  viewport.surface.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse") return;
    event.preventDefault();
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, viewport.pointOf(event));
    cancelPress();
    if (fingers.size > 1 || input.closeMenu()) return;
    stroke = Stroke.begin(viewport, event);
    if (stroke) return;
    press = { index: viewport.cellAt(event) };
    input.expectTap(press.index);
    viewport.press(press.index);
    if (event.button === 2) hold();
    else if (input.longPress !== null) timer = setTimeout(hold, input.longPress);
  });

  addEventListener("pointermove", (event) => {
    const from = fingers.get(event.pointerId);
    if (!from) return;
    const to = viewport.pointOf(event);
    if (stroke) {
      fingers.set(event.pointerId, to);
      return stroke.extend(event);
    }
    if (press && Math.hypot(to[0] - from[0], to[1] - from[1]) <= TOUCH_SLOP) return;
    cancelPress();
    const before = pinchOf(fingers);
    fingers.set(event.pointerId, to);
    const after = pinchOf(fingers);
    viewport.steer((camera) => {
      if (before.span && after.span) camera.zoomBy(after.span / before.span, before.middle);
      camera.pan(after.middle[0] - before.middle[0], after.middle[1] - before.middle[1]);
    });
  });

  addEventListener("pointerup", (event) => {
    if (!fingers.delete(event.pointerId)) return;
    stroke?.finish();
    const index = press?.index ?? null;
    if (!press && !fingers.size) viewport.onSettle();
    if (index === null) return cancelPress();
    clearTimeout(timer);
    press = null;
    input.release("tap", index);
  });

  addEventListener("pointercancel", (event) => {
    if (fingers.delete(event.pointerId)) cancelPress();
  });

  // Android's own long press may come sooner than ours.
  viewport.surface.addEventListener("contextmenu", () => {
    if (input.longPress !== null) hold();
  });

  // This stops the browser's magnifier, selection, double-tap zoom and emulated mouse events.
  viewport.surface.addEventListener("touchstart", (event) => event.preventDefault(), {
    passive: false,
  });
  return cancelPress;
}

/**
 * The point between the first two fingers, and how far apart they are.
 * @param {Map<number, Point>} fingers
 * @returns {{ middle: Point, span: number }}
 */
function pinchOf(fingers) {
  const [one, other = one] = fingers.values();
  return {
    middle: [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2],
    span: Math.hypot(one[0] - other[0], one[1] - other[1]),
  };
}

/**
 * The finger hides its cell, so show the flag above it, and buzz.
 * @param {HTMLElement} viewport
 * @param {Point} point
 * @param {string} sign what the cell held
 */
function showBadge(viewport, [x, y], sign) {
  const lifted = sign === "F" || sign === "Q";
  const badge = make("div", { class: lifted ? "badge lifted" : "badge" }, icon("flag"));
  const { left, top } = viewport.getBoundingClientRect();
  badge.style.left = `${left + x}px`;
  badge.style.top = `${top + y}px`;
  document.body.append(badge);
  setTimeout(() => badge.remove(), 600);
  vibrate("flag");
}
