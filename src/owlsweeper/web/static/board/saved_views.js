// The player's zoom and place on each board, kept over a reload. They suit this screen alone,
// so they are the browser's to keep and no part of the saves.

/** @import { Point } from "./layout.js" */

/**
 * @typedef {object} View
 * @property {number} [zoom] the cell size that the player chose, or WHOLE
 * @property {Point} middle in cell widths, on the board as it stands upright
 */

/** No camera zooms out further than the whole board, so this size always means that. */
export const WHOLE = 0;

const KEY = `owlsweeper views ${new URL(".", location.href).pathname}`;
/** Each review and shared board adds a view. With too few, those push out the levels' own. */
const MOST_KEPT = 500;
/** A drag changes the view in every frame, so it is written only after this long a pause. */
const WRITE_DELAY = 300;

const views = read();
let pending = 0;

/** @param {string} name */
export function loadView(name) {
  return views.get(name);
}

/**
 * @param {string} name
 * @param {View} view
 */
export function saveView(name, view) {
  views.delete(name);
  views.set(name, view);
  clearTimeout(pending);
  pending = setTimeout(write, WRITE_DELAY);
}

/** @returns {Map<string, View>} */
function read() {
  try {
    /** @type {[string, View][]} */
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "[]");
    return new Map(
      stored.filter(([, { zoom = WHOLE, middle }]) =>
        [zoom, middle[0], middle[1]].every(Number.isFinite),
      ),
    );
  } catch {
    return new Map();
  }
}

function write() {
  pending = 0;
  try {
    localStorage.setItem(KEY, JSON.stringify([...views].slice(-MOST_KEPT)));
  } catch {
    // With storage blocked, views last as long as the page.
  }
}

addEventListener("pagehide", () => pending && write());
