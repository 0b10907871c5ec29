// The board's animations, as drawings. Each is a function of its progress, from 0 to 1, and
// draws in cell widths over a board that already shows the result.

import { drawSign } from "./glyphs.js";
import { clamp } from "./layout.js";
import { palette } from "./palette.js";

/** @import { Box, Layout } from "./layout.js" */
/** @import { Outcome } from "./outcome.js" */

/**
 * @typedef {object} Effect
 * @property {Box} box all that it draws in
 * @property {number} duration in milliseconds
 * @property {(context: CanvasRenderingContext2D, progress: number) => void} draw
 */

/** @param {number} progress */
const easeOut = (progress) => 1 - (1 - progress) ** 3;

/**
 * @param {Outcome} outcome
 * @param {Layout} layout
 * @param {(index: number) => boolean} inSight
 * @returns {Effect[]}
 */
export function effectsOf({ kind, origin, opened, flagged, mines }, layout, inSight) {
  if (kind === "win") return [highlighterStroke(layout)];
  // The cell under the finger already looked open while it was pressed.
  const uncovered = [...opened, ...mines].filter((at) => at !== origin && inSight(at));
  return [
    ...(uncovered.length ? [spread(layout, origin, uncovered, kind === "mine" ? 450 : 240)] : []),
    ...flagged.map((at) => plant(layout, at)),
    ...(kind === "mine" ? [burst(layout, origin)] : []),
  ];
}

/**
 * Covers shrink away to nothing, like the dots of a fading halftone, the nearest first.
 * @param {Layout} layout
 * @param {number} origin
 * @param {number[]} cells
 * @param {number} longest how long it may last, however far it goes
 * @returns {Effect}
 */
function spread(layout, origin, cells, longest) {
  const [u0, v0] = layout.centre(origin);
  const covers = cells.map((index) => {
    const [u, v] = layout.centre(index);
    return { u, v, distance: Math.hypot(u - u0, v - v0) };
  });
  // The wave's front runs from 1 to `end`, and a cover takes `depth` cells of that to vanish.
  const depth = 2.5;
  const end = covers.reduce((most, { distance }) => Math.max(most, distance), 1) + depth;
  return {
    box: layout.box(cells),
    duration: Math.min(longest, (longest / 9) * end),
    draw(context, progress) {
      const front = 1.5 + (end - 1.5) * progress;
      context.fillStyle = palette().covered;
      context.strokeStyle = palette().seam;
      context.lineWidth = 0.035;
      for (const { u, v, distance } of covers) {
        const scale = clamp(1 - (front - distance) / depth, 0, 1);
        if (!scale) continue;
        fillCell(context, layout, u, v, scale);
        context.stroke();
      }
    },
  };
}

/**
 * A flag drops into its cell from above.
 * @param {Layout} layout
 * @param {number} index
 * @returns {Effect}
 */
function plant(layout, index) {
  const [u, v] = layout.centre(index);
  return {
    box: { left: u - 1, top: v - 1.2, right: u + 1, bottom: v + 0.6 },
    duration: 150,
    draw(context, progress) {
      const height = 1 - easeOut(progress);
      context.fillStyle = palette().covered;
      fillCell(context, layout, u, v, 0.8);
      context.translate(u, v - 0.5 * height);
      context.rotate(0.3 * height);
      context.scale((1 + height) / 100, (1 + height) / 100);
      drawSign(context, "F", false);
    },
  };
}

/**
 * A cartoonist's bang: red rays, and blots of ink between them.
 * @param {Layout} layout
 * @param {number} index
 * @returns {Effect}
 */
function burst(layout, index) {
  const [u, v] = layout.centre(index);
  const [rays, radius] = [12, 2.6];
  return {
    box: { left: u - radius, top: v - radius, right: u + radius, bottom: v + radius },
    duration: 420,
    draw(context, progress) {
      context.translate(u, v);
      for (let ray = 0; ray < rays; ray++) {
        const tip = 0.6 + (radius * (ray % 2 ? 0.7 : 1) - 0.6) * easeOut(progress);
        const tail = 0.5 + (tip - 0.5) * progress;
        const width = 0.24 * (1 - progress);
        context.rotate(Math.PI / rays);
        context.fillStyle = palette().red;
        context.beginPath();
        context.moveTo(tail, -width);
        context.lineTo(tip, 0);
        context.lineTo(tail, width);
        context.fill();
        context.rotate(Math.PI / rays);
        context.fillStyle = palette().ink;
        context.beginPath();
        context.arc(0.85 * tip, 0, 0.55 * width, 0, 2 * Math.PI);
        context.fill();
      }
    },
  };
}

/**
 * One broad stroke of the highlighter, from corner to corner of a cleared board.
 * @param {Layout} layout
 * @returns {Effect}
 */
function highlighterStroke({ across, down }) {
  return {
    box: { left: 0, top: 0, right: across, bottom: down },
    duration: 650,
    draw(context, progress) {
      const width = (across + down) / 4;
      const front = progress * (across + down + width);
      context.globalAlpha = 0.55;
      context.fillStyle = palette().marker;
      context.beginPath();
      context.moveTo(front, 0);
      context.lineTo(front - down, down);
      context.lineTo(front - down - width, down);
      context.lineTo(front - width, 0);
      context.fill();
    },
  };
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Layout} layout
 * @param {number} u
 * @param {number} v
 * @param {number} scale
 */
function fillCell(context, layout, u, v, scale) {
  context.beginPath();
  for (const [right, down] of layout.corners) context.lineTo(u + right * scale, v + down * scale);
  context.closePath();
  context.fill();
}
