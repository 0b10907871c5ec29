// The one renderer: it paints any part of a board on a canvas, in device pixels.

import { drawCellFace } from "./cell_face.js";
import { colourOfMove, drawDoubt, resetContext } from "./glyphs.js";
import { clamp } from "./layout.js";
import { halftone, palette } from "./palette.js";
import { colourOf, drawBurst, drawLabel, drawPlayed, shading } from "./pencil.js";

/** @import { Box, Layout, Point } from "./layout.js" */
/** @import { Scene } from "./scene.js" */

/**
 * What the page adds to a scene, without asking Python.
 * @typedef {object} Highlights
 * @property {number[]} pressed
 * @property {number[]} cursor the keyboard's cell, while it shows
 */

/** @typedef {{ size: number, left: number, top: number }} Transform In CSS pixels. */

/** @typedef {(context: CanvasRenderingContext2D, size: number) => void} Overlay */

/** Cells narrower than this many device pixels are plain spots of colour. */
const SPECK = 6;
/** Cells narrower than this many CSS pixels have no room for dots. */
export const SMALL = 13;
/** On cells narrower than this many CSS pixels, signs and labels take more of the cell, to stay legible. */
const CRAMPED = 21;
/** How much larger they may then be. Any more, and a flag would cross its cell's edge. */
const MOST_GROWTH = 1.3;

export class Painter {
  /** @type {Highlights} */
  highlights = { pressed: [], cursor: [] };
  /** A drawing to paint in place of the cells. @type {Overlay | null} */
  overlay = null;
  #size = 0;
  #left = 0;
  #top = 0;
  #line = 1;
  #growth = 1;
  /** The backgrounds of covered cells, in reach and out of it. @type {(CanvasPattern | string)[]} */
  #coveredFills = [];

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Layout} layout
   * @param {Scene} scene
   */
  constructor(canvas, layout, scene) {
    this.canvas = canvas;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.layout = layout;
    this.scene = scene;
  }

  /**
   * Paint all that shows on a canvas of this many CSS pixels.
   * @param {Point} room
   * @param {Transform} transform
   */
  paint(room, { size, left, top }) {
    const [width, height] = room.map((side) => Math.round(side * devicePixelRatio));
    if (this.canvas.width !== width || this.canvas.height !== height) {
      Object.assign(this.canvas, { width, height });
    }
    this.#size = size * devicePixelRatio;
    this.#left = Math.round(left * devicePixelRatio);
    this.#top = Math.round(top * devicePixelRatio);
    this.#line = Math.max(1, Math.floor(devicePixelRatio * (size < 28 ? 0.7 : 1)));
    this.#growth = clamp(CRAMPED / size, 1, MOST_GROWTH);
    const { covered, dots, distant, hairline } = palette();
    this.#coveredFills =
      size < SMALL || this.scene.frame.worked
        ? [covered, distant]
        : [halftone(this.context, covered, dots), halftone(this.context, distant, hairline)];
    this.#paintPixels({ left: 0, top: 0, right: width, bottom: height });
  }

  /** @param {Iterable<number>} cells */
  patch(cells) {
    const box = this.layout.box(cells);
    const spare = 3 * this.#line;
    this.#paintPixels({
      left: Math.max(0, Math.floor(this.#left + box.left * this.#size) - spare),
      top: Math.max(0, Math.floor(this.#top + box.top * this.#size) - spare),
      right: Math.min(this.canvas.width, Math.ceil(this.#left + box.right * this.#size) + spare),
      bottom: Math.min(this.canvas.height, Math.ceil(this.#top + box.bottom * this.#size) + spare),
    });
  }

  /** @param {Box} pixels */
  #paintPixels({ left, top, right, bottom }) {
    if (!(this.#size > 0 && left < right && top < bottom)) return;
    const { context, scene } = this;
    const rows = this.layout.within({
      left: (left - this.#left) / this.#size,
      top: (top - this.#top) / this.#size,
      right: (right - this.#left) / this.#size,
      bottom: (bottom - this.#top) / this.#size,
    });
    const cells = rows.flat();
    context.save();
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    context.clearRect(left, top, right - left, bottom - top);
    context.translate(this.#left, this.#top);
    resetContext(context);
    if (this.overlay) this.overlay(context, this.#size);
    else if (this.#size < SPECK) {
      for (const row of rows) this.#specks(row);
    } else {
      for (const row of rows) this.#backgrounds(row);
      this.#gridLines(rows);
      this.#shades(cells);
    }
    this.#border(cells);
    this.#outlines();
    if (this.#size >= SPECK && !this.overlay) {
      this.#drawAt(scene.played, drawPlayed);
      this.#drawAt(scene.frame.broken, drawBurst);
      this.#labels();
      for (const index of cells) {
        if (scene.isBlank(index)) continue;
        this.#moveOrigin(index, 0, 0);
        // The owl's working and the odds fill their cells already.
        const isFull =
          scene.frame.cells.has(index) || scene.chance(index) || scene.faults.has(index);
        if (!isFull) context.scale(this.#growth, this.#growth);
        drawCellFace(context, scene, index, this.#size / devicePixelRatio);
      }
    }
    for (const index of scene.doubtful.size ? cells : []) {
      if (scene.doubtful.has(index)) this.#drawAt(index, (on) => drawDoubt(on, this.layout.hex));
    }
    context.restore();
  }

  /** @param {number[]} row */
  #specks(row) {
    const { scene, layout, context } = this;
    const { red, green, ink, open, covered, numbers } = palette();
    const [wide, high] = layout.turn(1, layout.rowStep).map((side) => side * this.#size);
    for (const index of row) {
      const sign = scene.signs[index];
      const [u, v] = layout.centre(index);
      let colour = covered;
      if (scene.marks.has(index) || index === scene.start) colour = green;
      else if (scene.isOpen(index)) colour = numbers[Number(sign) - 1] ?? open;
      else if (!"HU".includes(sign)) colour = sign === "M" ? ink : red;
      context.fillStyle = colour;
      const [left, top] = [u * this.#size - wide / 2, v * this.#size - high / 2];
      context.fillRect(Math.floor(left), Math.floor(top), Math.ceil(wide), Math.ceil(high));
    }
  }

  /** @param {number} index */
  #background(index) {
    const { scene } = this;
    const sign = scene.signs[index];
    const { marks, shaded, cells } = scene.frame;
    const mark = marks.get(index);
    if (sign === "X" && !scene.isFaded(index)) return palette().red;
    const move = scene.moveAt(index);
    if (move && !this.highlights.pressed.includes(index)) return colourOfMove(move);
    if (sign === "U") return palette().paper;
    if (mark === "number" || (index === scene.start && !mark)) return palette().marker;
    if (scene.isOpen(index) || this.highlights.pressed.includes(index)) return palette().open;
    if (scene.chance(index) || shaded.has(index)) return palette().distant;
    const far = scene.inReach(index) === false;
    if (sign === "H" && !cells.has(index)) return this.#coveredFills[Number(far)];
    return far ? palette().distant : palette().covered;
  }

  /**
   * Fills cells a row at a time, since one path of thousands of cells fills slowly.
   * @param {number[]} row
   */
  #backgrounds(row) {
    const { context } = this;
    for (const [ground, cells] of grouped(row, (index) => this.#background(index))) {
      context.fillStyle = ground;
      this.#trace(cells);
      context.fill();
    }
    if (!this.scene.board.odds) return;
    context.fillStyle = palette().shade;
    for (const [shade, cells] of grouped(row, (index) => this.scene.shade(index))) {
      context.globalAlpha = shade;
      this.#trace(cells);
      context.fill();
    }
    context.globalAlpha = 1;
  }

  /** @param {number[][]} rows */
  #gridLines(rows) {
    const { scene, context } = this;
    const faint = (/** @type {number} */ index) =>
      scene.isOpen(index) || scene.inReach(index) === false || scene.signs[index] === "U";
    const { hairline, dots, seam } = palette();
    context.lineWidth = this.#line;
    context.lineJoin = "miter";
    for (const pass of [true, false]) {
      context.strokeStyle = pass ? hairline : this.#size < SMALL * devicePixelRatio ? dots : seam;
      for (const row of rows) {
        this.#trace(row.filter((index) => faint(index) === pass));
        context.stroke();
      }
    }
    context.lineJoin = "round";
  }

  /**
   * Each group is shaded, and ruled round on the inside. Where two share a side both rules show.
   * @param {number[]} inSight
   */
  #shades(inSight) {
    const { context } = this;
    const { groups } = this.scene.frame;
    const rule = Math.max(1.25 * devicePixelRatio, 0.05 * this.#size);
    [...groups].reverse().forEach((group, at) => {
      const cells = inSight.filter((index) => group.cells.has(index));
      context.save();
      this.#trace(cells);
      context.fillStyle = shading(context, group.shade, this.#size);
      context.globalAlpha = 0.7;
      context.fill();
      context.globalAlpha = 1;
      context.clip();
      context.lineWidth = rule * (at < groups.length - 1 ? 3.4 : 2);
      context.strokeStyle = colourOf(group.shade);
      for (const index of cells) {
        this.#strokeSides(index, (beyond) => beyond === null || !group.cells.has(beyond));
      }
      context.restore();
      for (const { ends, bowed } of group.ties) {
        this.#traceTie(ends, bowed ? 0.5 : 0);
        // On a dark page the pencil alone would be lost on a highlighted number.
        context.lineWidth = 2.5 * rule;
        context.strokeStyle = palette().open;
        context.stroke();
        context.lineWidth = rule;
        context.strokeStyle = colourOf(group.shade);
        context.stroke();
      }
    });
  }

  /**
   * @param {number[]} ends
   * @param {number} depth of its bow, which goes up or to the left, away from where a need is written
   */
  #traceTie(ends, depth) {
    const { context, layout } = this;
    const [[x, y], [u, v]] = ends
      .map((end) => layout.centre(end).map((along) => along * this.#size))
      .sort((one, other) => one[0] - other[0] || one[1] - other[1]);
    const bow = u - x > v - y ? depth : -depth;
    context.beginPath();
    context.moveTo(x, y);
    context.quadraticCurveTo((x + u) / 2 + bow * (v - y), (y + v) / 2 - bow * (u - x), u, v);
  }

  /**
   * A heavy rule along every side that has no cell beyond it.
   * @param {number[]} cells
   */
  #border(cells) {
    const { layout, context } = this;
    const { columns, rows } = layout;
    context.lineWidth = this.#line + 2 * Math.round(devicePixelRatio * 0.5);
    context.strokeStyle = palette().rule;
    context.lineCap = layout.hex ? "round" : "square";
    for (const index of cells) {
      const [x, y] = layout.cell(index);
      if (x > 0 && y > 0 && x < columns - 1 && y < rows - 1) continue;
      if (this.scene.signs[index] !== "U") this.#strokeSides(index, (beyond) => beyond === null);
    }
    context.lineCap = "round";
  }

  /**
   * @param {number} index
   * @param {(beyond: number | null) => boolean} wanted whether to stroke the side facing that cell
   */
  #strokeSides(index, wanted) {
    const { layout, context } = this;
    const { corners } = layout;
    const [u, v] = layout.centre(index);
    context.beginPath();
    corners.forEach(([u0, v0], side) => {
      const [u1, v1] = corners[(side + 1) % corners.length];
      if (!wanted(layout.at(u + u0 + u1, v + v0 + v1))) return;
      context.moveTo(this.#snap(u + u0), this.#snap(v + v0));
      context.lineTo(this.#snap(u + u1), this.#snap(v + v1));
    });
    context.stroke();
  }

  #outlines() {
    const { context, scene, highlights } = this;
    const { ink, open, blue } = palette();
    /** The cursor has a pale edge, to show on a blue cell. @type {[number[], string, number][]} */
    const outlines = [
      [[...scene.frame.outlined], ink, 0.025],
      [highlights.cursor, open, 0.07],
      [highlights.cursor, blue, 0.04],
    ];
    for (const [cells, colour, weight] of outlines) {
      context.lineWidth = this.#line + 2 * Math.max(1, Math.round(this.#size * weight));
      context.strokeStyle = colour;
      this.#trace(cells);
      context.stroke();
    }
  }

  /**
   * Draws at a cell's centre, in glyph units. With no cell it draws nothing.
   * @param {number | null | undefined} index
   * @param {(context: CanvasRenderingContext2D) => void} draw
   */
  #drawAt(index, draw) {
    if (typeof index !== "number") return;
    this.#moveOrigin(index, 0, 0);
    draw(this.context);
  }

  #labels() {
    const { layout, scene } = this;
    scene.frame.groups.forEach((group, at, [first]) => {
      const [one, other] = group.labelBetween;
      const [[u, v], [u1, v1]] = [layout.centre(one), layout.centre(other)];
      // A label in a single cell moves aside for whatever else is there.
      const taken =
        one === other && (scene.frame.marks.has(one) || !"HMX".includes(scene.signs[one]));
      const second =
        at > 0 && group.labelBetween.every((cell) => first.labelBetween.includes(cell));
      const down = (v1 - v) / 2 - (taken ? 0.45 : 0) + (second ? 0.5 : 0);
      this.#moveOrigin(one, (u1 - u) / 2, down);
      this.context.scale(this.#growth, this.#growth);
      drawLabel(this.context, group);
    });
  }

  /**
   * Put a glyph's origin at an offset from a cell's centre.
   * @param {number} index
   * @param {number} right
   * @param {number} down
   */
  #moveOrigin(index, right, down) {
    const size = this.#size;
    const [u, v] = this.layout.centre(index);
    const [x, y] = [this.#left + this.#snap(u + right), this.#top + this.#snap(v + down)];
    this.context.setTransform(size / 100, 0, 0, size / 100, x, y);
  }

  /** @param {number[]} cells */
  #trace(cells) {
    const { context, layout } = this;
    context.beginPath();
    for (const index of cells) {
      const [u, v] = layout.centre(index);
      const [lastU, lastV] = layout.corners[layout.corners.length - 1];
      context.moveTo(this.#snap(u + lastU), this.#snap(v + lastV));
      for (const [right, down] of layout.corners) {
        context.lineTo(this.#snap(u + right), this.#snap(v + down));
      }
    }
  }

  /**
   * Cell widths to pixels, rounded so that rules are sharp. The nudge makes shared corners agree.
   * @param {number} length
   */
  #snap(length) {
    return Math.round(length * this.#size + 1e-6) + (this.#line % 2) / 2;
  }
}

/**
 * @template Key
 * @param {number[]} cells
 * @param {(index: number) => Key} keyOf
 */
function grouped(cells, keyOf) {
  /** @type {Map<Key, number[]>} */
  const groups = new Map();
  for (const index of cells) {
    const key = keyOf(index);
    const group = groups.get(key);
    if (group) group.push(index);
    else groups.set(key, [index]);
  }
  return groups;
}
