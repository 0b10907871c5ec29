// The style sheet's colours and type, for the canvas.

const NAMES = /** @type {const} */ ([
  "paper",
  "ink",
  "rule",
  "red",
  "green",
  "blue",
  "marker",
  "open",
  "covered",
  "distant",
  "dots",
  "hairline",
  "seam",
  "shade",
  "pencil",
  "marked-pencil",
]);

/** @typedef {Record<(typeof NAMES)[number], string> & Record<"numbers" | "marked", string[]>} Palette */

export const TYPEFACE = '"Libre Franklin", sans-serif';

/** @type {Palette | null} */
let known = null;
/** @type {Map<string, CanvasPattern>} */
const halftones = new Map();

export function palette() {
  if (!known) {
    const style = getComputedStyle(document.documentElement);
    const read = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`).trim();
    const named = Object.fromEntries(NAMES.map((name) => [name, read(name)]));
    const [numbers, marked] = ["numbers", "marked-numbers"].map((name) => read(name).split(/\s+/));
    known = /** @type {Palette} */ ({ ...named, numbers, marked });
  }
  return known;
}

/**
 * A printer's screen of dots at 45 degrees, on whole device pixels so that it never shimmers.
 * @param {CanvasRenderingContext2D} context
 * @param {string} ground
 * @param {string} colour
 */
export function halftone(context, ground, colour) {
  const key = [ground, colour, devicePixelRatio].join();
  const pattern = halftones.get(key) ?? context.createPattern(tileOf(ground, colour), "repeat");
  halftones.set(key, /** @type {CanvasPattern} */ (pattern));
  return /** @type {CanvasPattern} */ (pattern);
}

/**
 * @param {string} ground
 * @param {string} colour
 */
function tileOf(ground, colour) {
  const side = 2 * Math.max(2, Math.round(2.2 * devicePixelRatio));
  const tile = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const dots = /** @type {CanvasRenderingContext2D} */ (tile.getContext("2d"));
  dots.fillStyle = ground;
  dots.fillRect(0, 0, side, side);
  dots.fillStyle = colour;
  for (const at of [0, side / 2]) {
    const middle = at + Math.floor(side / 4) + (side > 4 ? 0 : 0.5);
    dots.beginPath();
    dots.arc(middle, middle, side * 0.17, 0, 2 * Math.PI);
    dots.fill();
  }
  return tile;
}

addEventListener("palette-changed", () => {
  known = null;
  halftones.clear();
});

// A canvas does not redraw its own text when a font arrives.
document.fonts.load(`700 1em ${TYPEFACE}`).then(
  () => dispatchEvent(new Event("palette-changed")),
  () => {},
);
