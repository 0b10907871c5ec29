// The style sheet's colours and type, for the canvas.

const NAMES = /** @type {const} */ ([
  "paper",
  "ink",
  "red",
  "green",
  "blue",
  "highlight",
  "open",
  "covered",
  "distant",
  "dots",
  "hairline",
  "seam",
  "shade",
]);

/** @typedef {Record<(typeof NAMES)[number], string> & { numbers: string[] }} Inks */

export const TYPEFACE = '"Libre Franklin", sans-serif';

/** @type {Inks | null} */
let known = null;

export function inks() {
  if (!known) {
    const style = getComputedStyle(document.documentElement);
    const read = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`).trim();
    const named = Object.fromEntries(NAMES.map((name) => [name, read(name)]));
    known = /** @type {Inks} */ ({ ...named, numbers: read("numbers").split(/\s+/) });
  }
  return known;
}

/**
 * A printer's screen of dots at 45 degrees, on whole device pixels so that it never shimmers.
 * @param {CanvasRenderingContext2D} pen
 */
export function halftone(pen) {
  const side = 2 * Math.max(2, Math.round(2.2 * devicePixelRatio));
  const tile = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const dots = /** @type {CanvasRenderingContext2D} */ (tile.getContext("2d"));
  dots.fillStyle = inks().covered;
  dots.fillRect(0, 0, side, side);
  dots.fillStyle = inks().dots;
  for (const at of [0, side / 2]) {
    const middle = at + Math.floor(side / 4) + (side > 4 ? 0 : 0.5);
    dots.beginPath();
    dots.arc(middle, middle, side * 0.17, 0, 2 * Math.PI);
    dots.fill();
  }
  return /** @type {CanvasPattern} */ (pen.createPattern(tile, "repeat"));
}

addEventListener("inks-changed", () => {
  known = null;
});

// A canvas does not redraw its own text when a font arrives.
document.fonts.load(`700 1em ${TYPEFACE}`).then(
  () => dispatchEvent(new Event("inks-changed")),
  () => {},
);
