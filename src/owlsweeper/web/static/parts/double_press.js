// Ignores a press that was not aimed at what it lands on. There are two kinds:
// - the second half of a double tap or click, where the first half has put something else under it,
//   such as a board after Continue, the opening after a first tap, or New board after the last cell;
// - a press on a board that began before that board was shown.
// Any other press counts at once: one elsewhere, one after a key, or one on an unchanged thing.
// Enter or Space pressed twice is a double press too.
//
// The exception is an *opening run*. A speed player begins with a few quick clicks on different
// cells, without waiting to see what the first one opened, and means every one of them.

/** The usual limit for a double click, in milliseconds from the first release. */
const INTERVAL = 500;
/** How far the second half may stray, in pixels. More would take in the middle of the next cell. */
const SLOP = { mouse: 10, finger: 24 };
const PRESSABLE = "a, button, label, .surface, dialog, body";

/**
 * The press that may be the first half of a double one.
 * @type {{ target: Element, cell: Element | null, x: number, y: number, releasedAt: number,
 *   revealed: boolean } | null}
 */
let first = null;
/** Whether the press under way is being ignored, down to the click that ends it. */
let ignoring = false;
let revealedAt = -Infinity;
/** The last key, if it was Enter or Space. @type {{ at: number, revealed: boolean } | null} */
let firstKey = null;
/**
 * The mouse's presses on the board since a first tap, with no pause longer than INTERVAL.
 * `aimed` is false for the first tap itself, and for its second half.
 * @type {{ releasedAt: number, aimed: boolean } | null}
 */
let run = null;

/** Whether the latest press carries on an opening run, and so counts though it was made blind. */
export const isInOpeningRun = () => run?.aimed ?? false;

/**
 * Changes when the player has to look afresh: at another board, a first tap, an end or a take-back.
 * @param {import("../protocol.js").BoardScreen} screen
 */
export const phaseOf = ({ subject, status }) => `${subject} ${status}`;

/** Call it on showing a board that the player has yet to look at. */
export function noteReveal() {
  revealedAt = performance.now();
  if (first) first.revealed = true;
  if (firstKey) firstKey.revealed = true;
}

/**
 * @param {EventTarget | null} target
 * @param {string} selector
 */
const closest = (target, selector) => (target instanceof Element ? target.closest(selector) : null);

/** @param {PointerEvent} event */
function isNear({ clientX, clientY, pointerType, target }) {
  if (!first) return false;
  const slop = pointerType === "mouse" ? SLOP.mouse : SLOP.finger;
  return target === first.cell || Math.hypot(clientX - first.x, clientY - first.y) <= slop;
}

/**
 * Whether the event falls on a board that was revealed during the last press, or just after it.
 * @param {Event} event
 */
function landsOnRevealed({ target }) {
  const recent = first?.revealed && performance.now() - first.releasedAt <= INTERVAL;
  return recent && closest(target, ".surface") !== null;
}

/** @param {PointerEvent} event */
function isSecondHalf(event) {
  if (!first || event.button !== 0 || !isNear(event)) return false;
  if (performance.now() - first.releasedAt > INTERVAL) return false;
  if (landsOnRevealed(event)) return true;
  const { target, x, y } = first;
  const now = closest(document.elementFromPoint(x, y), PRESSABLE);
  // The calendar is drawn afresh for each month, with its links where they were.
  const redrawn = now?.closest(".months") && now.textContent === target.textContent;
  if (now !== target && !redrawn) return true;
  // A button that is about to go would do its work twice. Those of the bar are for repeating.
  const once = target.matches(".action") && !target.closest(".bar, .months");
  const again = closest(event.target, PRESSABLE) === target;
  return once && again && document.querySelector("[aria-busy=true]") !== null;
}

/**
 * On a slow device a press waits while a board is drawn, and is heard of only after it is shown.
 * @param {PointerEvent} event
 */
function beganBeforeReveal({ target, timeStamp }) {
  // The limit keeps the board playable where an event's clock lags behind the page's.
  const justRevealed = performance.now() - revealedAt <= INTERVAL;
  return justRevealed && timeStamp < revealedAt && closest(target, ".surface") !== null;
}

/**
 * The opening run that a press begins or carries on, if any.
 * @param {PointerEvent} event
 */
function runWith(event) {
  if (event.pointerType !== "mouse" || !closest(event.target, ".surface")) return null;
  const left = event.button === 0 && !event.ctrlKey;
  const aimed = !!run && event.timeStamp - run.releasedAt <= INTERVAL && !(left && isNear(event));
  const begins = left && closest(event.target, ".play.ready");
  return aimed || begins ? { releasedAt: -Infinity, aimed } : null;
}

/** @param {Event} event */
function swallow(event) {
  event.stopImmediatePropagation();
  event.preventDefault();
}

export function ignoreDoublePresses() {
  /**
   * Listen in the capture phase, so that no other listener hears of a swallowed event.
   * @template {keyof WindowEventMap} Kind
   * @param {Kind} kind
   * @param {(event: WindowEventMap[Kind]) => void} listener
   */
  const intercept = (kind, listener) => addEventListener(kind, listener, true);

  intercept("pointerdown", (event) => {
    firstKey = null;
    run = runWith(event);
    if (isInOpeningRun()) {
      first = null;
      ignoring = false;
      return;
    }
    ignoring = isSecondHalf(event) || beganBeforeReveal(event);
    if (ignoring) swallow(event);
    // A third tap is as blind as the second, wherever it could find a mine.
    if (ignoring && document.querySelector(".play.playing")) return;
    const target = ignoring || event.button !== 0 ? null : closest(event.target, PRESSABLE);
    const [cell, x, y] = [closest(event.target, "[role=gridcell]"), event.clientX, event.clientY];
    first = target && { target, cell, x, y, releasedAt: -Infinity, revealed: false };
  });
  intercept("pointerup", (event) => {
    if (run) run.releasedAt = event.timeStamp;
    if (first && !ignoring) first.releasedAt = performance.now();
  });
  intercept("pointermove", (event) => {
    if (!event.buttons && !isNear(event)) first = null;
  });
  // When a finger lifts off a page, the browser imitates a mouse on whatever is there by then.
  intercept("mousedown", (event) => landsOnRevealed(event) && swallow(event));
  // A click with no count comes from a key, a script or a screen reader.
  intercept("click", (event) => ignoring && event.detail > 0 && swallow(event));
  intercept("keydown", (event) => {
    const { key, target, timeStamp } = event;
    first = run = null;
    ignoring = false;
    const opens = key === "Enter" || key === " ";
    const recent = firstKey?.revealed && timeStamp - firstKey.at <= INTERVAL;
    if (opens && recent && closest(target, ".surface")) swallow(event);
    else firstKey = opens ? { at: timeStamp, revealed: false } : null;
  });
}
