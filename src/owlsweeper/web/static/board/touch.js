// Fingers and pens: a tap, a long press, a drag or a pinch, and never two of them at once.

import { make } from "../parts/dom.js";
import { drawing } from "../parts/drawings.js";

/** @import { Hands } from "./hands.js" */
/** @import { Point } from "./layout.js" */

/** A finger that strays no further than this has stayed still. */
const SLACK = 10;

/** @param {Hands} hands */
export function watchTouch(hands) {
  const { stage } = hands;
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  /** The lone, still finger that may yet tap or flag. @type {{ index: number | null } | null} */
  let press = null;
  let timer = 0;

  function spend() {
    clearTimeout(timer);
    press = null;
    stage.press(null);
  }

  function hold() {
    const index = press?.index ?? null;
    // A number cannot be flagged, so a slow tap on one is still a tap.
    if (index === null || stage.scene.isOpen(index) || !stage.screen.playable) return;
    spend();
    const [point] = fingers.values();
    signal(stage.element, point, stage.scene.signs[index]);
    hands.play("flag", index);
  }

  stage.surface.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse") return;
    event.preventDefault();
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, stage.pointOf(event));
    spend();
    if (fingers.size > 1 || hands.excused()) return;
    press = { index: stage.cellAt(event) };
    stage.press(press.index);
    if (event.button === 2) hold();
    else if (hands.longPress !== null) timer = setTimeout(hold, hands.longPress);
  });

  addEventListener("pointermove", (event) => {
    const from = fingers.get(event.pointerId);
    if (!from) return;
    const to = stage.pointOf(event);
    if (press && Math.hypot(to[0] - from[0], to[1] - from[1]) <= SLACK) return;
    spend();
    const before = grip(fingers);
    fingers.set(event.pointerId, to);
    const after = grip(fingers);
    stage.move((camera) => {
      if (before.span && after.span) camera.zoomBy(after.span / before.span, before.middle);
      camera.pan(after.middle[0] - before.middle[0], after.middle[1] - before.middle[1]);
    });
  });

  addEventListener("pointerup", (event) => {
    if (!fingers.delete(event.pointerId)) return;
    const index = press?.index ?? null;
    if (index === null) return spend();
    clearTimeout(timer);
    press = null;
    hands.release("tap", index);
  });

  addEventListener("pointercancel", (event) => {
    if (fingers.delete(event.pointerId)) spend();
  });

  // Android's own long press may come sooner than ours.
  stage.surface.addEventListener("contextmenu", () => {
    if (hands.longPress !== null) hold();
  });

  // No magnifier, selection, double-tap zoom or imitation mouse.
  stage.surface.addEventListener("touchstart", (event) => event.preventDefault(), {
    passive: false,
  });
}

/**
 * The point between the first two fingers, and how far apart they are.
 * @param {Map<number, Point>} fingers
 * @returns {{ middle: Point, span: number }}
 */
function grip(fingers) {
  const [one, other = one] = fingers.values();
  return {
    middle: [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2],
    span: Math.hypot(one[0] - other[0], one[1] - other[1]),
  };
}

/**
 * The finger hides its cell, so show the flag above it, and buzz.
 * @param {HTMLElement} stage
 * @param {Point} point
 * @param {string} sign what the cell held
 */
function signal(stage, [x, y], sign) {
  const lifted = sign === "F" || sign === "Q";
  const badge = make("div", { class: lifted ? "signal lifted" : "signal" }, drawing("flag"));
  const { left, top } = stage.getBoundingClientRect();
  badge.style.left = `${left + x}px`;
  badge.style.top = `${top + y}px`;
  document.body.append(badge);
  setTimeout(() => badge.remove(), 600);
  // A browser complains of a vibration before the page's first tap.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(15);
}
