// The owl's working, in pencil. owl/svg.py draws the same shapes. Each glyph is drawn about the
// origin, in a cell 100 wide, and none relies on its colour.

import { circle } from "../parts/dom.js";
import { fill, SPIKES, stroke, write } from "./glyphs.js";
import { palette } from "./palette.js";

/** @import { Group } from "./frame.js" */
/** @typedef {CanvasRenderingContext2D} Context */

const BALL = new Path2D(circle(18));
const TICK = new Path2D("M-23 2L-8 21L23-20");
const BADGE = new Path2D(circle(23));
const NEED = new Path2D(circle(27));
const UNDERLINE = new Path2D("M-24 36H24");
const SHORT_UNDERLINE = new Path2D("M-36 20H-12");
const BOX = new Path2D("M-45-45H45V45H-45z");
const SMALL_BOX = new Path2D("M-38-36H38V36H-38z");
const POINTERS = new Path2D("M-13-66H13L0-44zM-13 66H13L0 44zM-66-13V13L-44 0zM66-13V13L44 0z");
const BURST = new Path2D(
  `M${Array.from({ length: 24 }, (_, turn) => {
    const [reach, angle] = [turn % 2 ? 50 : 68, (turn * Math.PI) / 12];
    return `${reach * Math.cos(angle)} ${reach * Math.sin(angle)}`;
  }).join("L")}z`,
);

/** @param {Group["shade"]} shade */
export const colourOf = (shade) => (shade === "hatched" ? palette().pencil : palette().blue);

/**
 * A hollow mine, or a tick.
 * @param {Context} context
 * @param {"mine" | "safe"} kind
 * @param {string} colour
 * @param {string} ground
 */
export function drawPencilMark(context, kind, colour, ground) {
  if (kind === "safe") return stroke(context, TICK, colour, 9);
  stroke(context, SPIKES, colour, 7);
  fill(context, BALL, ground);
  stroke(context, BALL, colour, 7);
}

/**
 * The question mark that makes a pencil mark a supposition.
 * @param {Context} context
 */
export function drawSupposed(context) {
  fill(context, BADGE, palette().ink);
  write(context, "?", palette().paper, 40);
}

/**
 * What a number still needs, circled at its foot.
 * @param {Context} context
 * @param {number} mines
 * @param {boolean} highlighted
 */
export function drawNeed(context, mines, highlighted) {
  const colour = highlighted ? palette()["marked-pencil"] : palette().pencil;
  context.translate(22, 20);
  fill(context, NEED, highlighted ? palette().marker : palette().open);
  stroke(context, NEED, colour, highlighted ? 3.5 : 2);
  write(context, String(mines).replace("-", "−"), colour, 46, highlighted ? 700 : 500, 46);
}

/**
 * The underline that marks a highlighted number without relying on colour.
 * @param {Context} context
 * @param {boolean} reduced
 */
export function drawUnderline(context, reduced) {
  stroke(context, reduced ? SHORT_UNDERLINE : UNDERLINE, palette()["marked-pencil"], 5);
}

/**
 * @param {Context} context
 * @param {boolean} hex
 */
export function drawBox(context, hex) {
  stroke(context, hex ? SMALL_BOX : BOX, palette()["marked-pencil"], 7);
}

/**
 * The burst behind a number that a supposition breaks.
 * @param {Context} context
 */
export function drawBurst(context) {
  fill(context, BURST, palette().marker);
  stroke(context, BURST, palette().red, 8);
}

/**
 * Four arrowheads at the cell of the move under review.
 * @param {Context} context
 */
export function drawPlayed(context) {
  stroke(context, POINTERS, palette().open, 6);
  fill(context, POINTERS, palette().red);
}

/**
 * What a group holds: white on black, so that it cannot pass for a number of the board.
 * @param {Context} context
 * @param {Group} group
 */
export function drawLabel(context, { label, shade }) {
  const half = 8 + 14 * label.length;
  const tag = new Path2D();
  tag.roundRect(-half, -24, 2 * half, 48, shade === "dotted" ? 24 : 5);
  stroke(context, tag, palette().open, 14);
  fill(context, tag, colourOf(shade));
  write(context, label, palette().open, 46, 700, 2 * half - 8);
}

/** @type {Map<string, CanvasPattern>} */
const shades = new Map();

/**
 * Lines or dots, on whole device pixels and spaced to suit the cells.
 * @param {Context} context
 * @param {Group["shade"]} shade
 * @param {number} cell its width in device pixels
 */
export function shading(context, shade, cell) {
  const side = Math.round(Math.min(Math.max(cell / 4, 5 * devicePixelRatio), 9 * devicePixelRatio));
  const key = [shade, side, colourOf(shade)].join();
  const pattern = shades.get(key) ?? context.createPattern(tileOf(shade, side), "repeat");
  shades.set(key, /** @type {CanvasPattern} */ (pattern));
  return /** @type {CanvasPattern} */ (pattern);
}

/**
 * The dots fall between the lines, so both show where two shades overlap.
 * @param {Group["shade"]} shade
 * @param {number} side
 */
function tileOf(shade, side) {
  const tile = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const context = /** @type {Context} */ (tile.getContext("2d"));
  context.scale(side / 8, side / 8);
  if (shade === "dotted") fill(context, new Path2D(circle(1.7, 2, 2)), colourOf(shade));
  else stroke(context, new Path2D("M-2 2L2-2M-1 9L9-1M6 10L10 6"), colourOf(shade), 1.1);
  return tile;
}
