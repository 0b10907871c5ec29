// What stands in a cell. Each glyph is drawn about the origin, in a cell 100 wide.

import { circle } from "../parts/dom.js";
import { palette, TYPEFACE } from "./palette.js";

/** @typedef {CanvasRenderingContext2D} Context */

/** The shape that stands in a cell to play, for each kind of mark. Fill it by the even-odd rule. */
export const SHAPES = {
  safe: circle(31) + circle(19),
  mine: "M0-34L30 0L0 34L-30 0z",
  guess: "M0-37L10-11L38-9L16 8L24 35L0 20L-24 35L-16 8L-38-9L-10-11z",
};
/** @typedef {keyof typeof SHAPES} Move */

const POLE = new Path2D("M-17-29h6v52h11v6h-28v-6h11z");
const PENNANT = new Path2D("M-11-29L30-12L-11 5z");
const BALL = new Path2D(circle(21));
export const SPIKES = new Path2D("M0-30V30M-30 0H30M-21-21L21 21M21-21L-21 21");
const GLINT = new Path2D(circle(5, -7, -7));
const WIDE_RING = new Path2D(circle(41));
const WIDE_DIAMOND = new Path2D("M0-46L46 0L0 46L-46 0z");
const WIDE_STAR = new Path2D("M0-50L18-22L49-13L29 12L30 44L0 33L-30 44L-29 12L-49-13L-18-22z");
const CROSS = new Path2D("M-27-27L27 27M27-27L-27 27");
const STRIKE = new Path2D("M-29 29L29-29");
const SPARKLE = new Path2D("M0-34Q5-5 34 0Q5 5 0 34Q-5 5-34 0Q-5-5 0-34z");
const CORNER = new Path2D("M8-48H48V-8z");
const HEX_CORNER = new Path2D("M4-53L48-27V14z");

/**
 * @param {Context} context
 * @param {Path2D} path
 * @param {string} colour
 */
export function fill(context, path, colour) {
  context.fillStyle = colour;
  context.fill(path);
}

/**
 * @param {Context} context
 * @param {Path2D} path
 * @param {string} colour
 * @param {number} width
 */
export function stroke(context, path, colour, width) {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(path);
}

/** Setting a canvas's font is slow, even to the one it has. @type {WeakMap<Context, string>} */
const fonts = new WeakMap();

/**
 * To be called whenever the context's state has been reset.
 * @param {Context} context
 */
export function resetContext(context) {
  fonts.delete(context);
  context.textAlign = "center";
  context.lineJoin = "round";
  context.lineCap = "round";
}

/**
 * @param {Context} context
 * @param {string} text
 * @param {string} colour
 */
export function write(context, text, colour, size = 60, weight = 700, room = 86) {
  const font = `${weight} ${size}px ${TYPEFACE}`;
  if (fonts.get(context) !== font) context.font = font;
  fonts.set(context, font);
  context.fillStyle = colour;
  context.fillText(text, 0, size * 0.37, room);
}

/**
 * Draw something off centre, or smaller.
 * @param {Context} context
 * @param {number} right
 * @param {number} down
 * @param {number} scale
 * @param {() => void} draw
 */
export function transformed(context, right, down, scale, draw) {
  // `save` and `restore` would also restore the font, and put `fonts` out of step.
  const before = context.getTransform();
  context.transform(scale, 0, 0, scale, right, down);
  draw();
  context.setTransform(before);
}

/** @param {Context} context */
function flag(context) {
  fill(context, PENNANT, palette().red);
  fill(context, POLE, palette().ink);
}

/**
 * @param {Context} context
 * @param {string} colour
 * @param {string} ground
 */
function mine(context, colour, ground) {
  stroke(context, SPIKES, colour, 6);
  fill(context, BALL, colour);
  fill(context, GLINT, ground);
}

/** @param {Context} context */
function cross(context) {
  stroke(context, CROSS, palette().covered, 12);
  stroke(context, CROSS, palette().ink, 7);
}

/**
 * @param {Context} context
 * @param {string} sign
 * @param {boolean} highlighted
 */
export function drawSign(context, sign, highlighted) {
  const { ink, red, paper, covered } = palette();
  const numbers = highlighted ? palette().marked : palette().numbers;
  if (sign === "F" || sign === "W") flag(context);
  if (sign === "W") cross(context);
  else if (sign === "Q") write(context, "?", ink);
  else if (sign === "M") mine(context, ink, covered);
  else if (sign === "X") mine(context, paper, red);
  else if (sign === "B") mine(context, red, covered);
  else if (sign >= "1" && sign <= "9") write(context, sign, numbers[Number(sign) - 1] ?? ink);
}

/** @param {Move} move */
export function colourOfMove(move) {
  const { green, red, blue } = palette();
  return { safe: green, mine: red, guess: blue }[move];
}

/**
 * The shape of a cell to play, whose background is the move's colour.
 * @param {Context} context
 * @param {Move} move
 */
export function drawMove(context, move) {
  context.fillStyle = palette().open;
  context.fill(new Path2D(SHAPES[move]), "evenodd");
}

/**
 * A mark that goes round, or across, a flag or a mine that must still show.
 * @param {Context} context
 * @param {Move | "unflag"} kind
 */
export function drawMarkOver(context, kind) {
  if (kind === "unflag") return cross(context);
  const outline = { safe: WIDE_RING, mine: WIDE_DIAMOND, guess: WIDE_STAR }[kind];
  stroke(context, outline, colourOfMove(kind), 8);
}

/** @param {Context} context */
export function drawFault(context) {
  stroke(context, WIDE_RING, palette().red, 8);
  stroke(context, STRIKE, palette().red, 3);
}

/**
 * Marks a cell in doubt, with a corner turned down.
 * @param {Context} context
 * @param {boolean} hex
 */
export function drawDoubt(context, hex) {
  stroke(context, hex ? HEX_CORNER : CORNER, palette().paper, 7);
  fill(context, hex ? HEX_CORNER : CORNER, palette().red);
}

/** @param {Context} context */
export function drawStart(context) {
  fill(context, SPARKLE, palette()["marked-pencil"]);
}

/**
 * @param {Context} context
 * @param {string} label
 */
export function drawChance(context, label) {
  transformed(context, 0, -11, 1, () => write(context, label, palette().ink, 40, 500));
  transformed(context, 0, 23, 1, () => write(context, "%", palette().ink, 27, 500));
}
