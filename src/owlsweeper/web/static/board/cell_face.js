// All that stands in one cell: its sign, and whatever the owl has drawn there. It is drawn about
// the origin, in a cell 100 wide.

import {
  drawChance,
  drawFault,
  drawMarkOver,
  drawMove,
  drawSign,
  drawStart,
  transformed,
  write,
} from "./glyphs.js";
import { palette } from "./palette.js";
import { drawBox, drawNeed, drawPencilMark, drawSupposed, drawUnderline } from "./pencil.js";

/** @import { Move } from "./glyphs.js" */
/** @import { Scene } from "./scene.js" */
/** @typedef {CanvasRenderingContext2D} Context */

const FAINT = 0.18;
/** The smallest cells, in CSS pixels, in which a chance can be read; and a number beside its need. */
const SMALLEST_CHANCE = 13;
const SMALLEST_NEED = 20;

/**
 * @param {Context} context
 * @param {Scene} scene
 * @param {number} index
 * @param {number} size of a cell, in CSS pixels
 */
export function drawCellFace(context, scene, index, size) {
  const { frame } = scene;
  const sign = scene.signs[index];
  const mark = frame.marks.get(index);
  if (mark === "number" || frame.needs.has(index)) return drawNumber(context, scene, index, size);
  const pencil = mark ? undefined : frame.pencil.get(index);
  if (pencil) return drawPencilled(context, scene, index, pencil);

  const readable = size >= SMALLEST_CHANCE && "HQ".includes(sign) && !frame.shaded.has(index);
  const chance = readable ? scene.chance(index)?.label : undefined;
  const move = scene.moveAt(index);
  if (move) return drawCellToPlay(context, move, sign, chance);

  if (scene.faults.has(index)) drawFault(context);
  if (scene.isFaded(index)) {
    context.globalAlpha = FAINT;
    drawSign(context, "M", false);
    context.globalAlpha = 1;
  } else if (chance) drawChance(context, chance);
  else drawSign(context, sign, false);
  if (mark) drawMarkOver(context, mark);
  else if (index === scene.start && !chance && "HU0".includes(sign)) drawStart(context);
}

/**
 * @param {Context} context
 * @param {Move} move
 * @param {string} sign
 * @param {string} [chance] shown only for a guess, since a ring or a diamond says 0 or 100
 */
function drawCellToPlay(context, move, sign, chance) {
  const { open } = palette();
  if (move === "guess" && chance) {
    transformed(context, 0, -19, 0.65, () => drawMove(context, move));
    transformed(context, 0, 24, 1, () => write(context, `${chance}%`, open, 34, 700, 70));
  } else drawMove(context, move);
  if (sign === "Q") transformed(context, 32, -24, 0.55, () => write(context, "?", open));
}

/**
 * Draws a number. If the proof has reduced it, it moves aside to show the mines it still needs.
 * @param {Context} context
 * @param {Scene} scene
 * @param {number} index
 * @param {number} size
 */
function drawNumber(context, { frame, signs, board }, index, size) {
  const highlighted = frame.marks.has(index);
  // A proof's working needs it at any size. A plain hint is clearer without.
  const need = frame.worked || size >= SMALLEST_NEED ? frame.needs.get(index) : undefined;
  const sign = () => drawSign(context, signs[index], highlighted);
  if (need === undefined) sign();
  else {
    transformed(context, -21, -14, 0.92, sign);
    transformed(context, 0, 0, 1, () => drawNeed(context, need, highlighted));
  }
  if (index === frame.boxed) drawBox(context, board.shape === "hex");
  else if (highlighted && index !== frame.broken) drawUnderline(context, need !== undefined);
}

/**
 * @param {Context} context
 * @param {Scene} scene
 * @param {number} index
 * @param {"mine" | "safe"} kind
 */
function drawPencilled(context, scene, index, kind) {
  const { pencil, covered, paper, red } = palette();
  const sign = scene.signs[index];
  const [colour, ground] = sign === "X" ? [paper, red] : [pencil, covered];
  const mark = () => drawPencilMark(context, kind, colour, ground);
  const supposed = scene.frame.supposed.has(index);
  // A cell in doubt counts as covered in a proof, but the number read there must still show.
  if (scene.isOpen(index)) {
    drawSign(context, sign, false);
    transformed(context, -30, -28, 0.55, mark);
  } else {
    if ("FW".includes(sign))
      transformed(context, -28, -24, 0.55, () => drawSign(context, "F", false));
    transformed(context, supposed ? -5 : 0, supposed ? 6 : 0, 1, mark);
  }
  if (supposed) transformed(context, 32, -32, 1, () => drawSupposed(context));
}
