// Where cells lie, in cell widths from the board's top left corner as the player sees it.

/** @import { BoardView, Cell } from "../protocol.js" */
/** @typedef {[number, number]} Point */
/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */

const HEX_RADIUS = 1 / Math.sqrt(3);

/** @type {Point[]} */
const SQUARE = [
  [-0.5, -0.5],
  [0.5, -0.5],
  [0.5, 0.5],
  [-0.5, 0.5],
];

/** @type {Point[]} */
const HEXAGON = [
  [0, -HEX_RADIUS],
  [0.5, -HEX_RADIUS / 2],
  [0.5, HEX_RADIUS / 2],
  [0, HEX_RADIUS],
  [-0.5, HEX_RADIUS / 2],
  [-0.5, -HEX_RADIUS / 2],
];

/** Cells are named by their index, row by row. A turned board has its two axes swapped. */
export class Layout {
  /** @param {Pick<BoardView, "shape" | "width" | "height">} grid */
  constructor({ shape, width, height }, turned = false) {
    this.hex = shape === "hex";
    this.columns = width;
    this.rows = height;
    this.turned = turned;
    this.rowStep = this.hex ? 1.5 * HEX_RADIUS : 1;
    this.firstRow = this.hex ? HEX_RADIUS : 0.5;
    this.corners = (this.hex ? HEXAGON : SQUARE).map(([u, v]) => this.turn(u, v));
    const [across, down] = this.turn(
      width + (this.hex ? 0.5 : 0),
      2 * this.firstRow + (height - 1) * this.rowStep,
    );
    this.across = across;
    this.down = down;
  }

  /**
   * Converts a point from the board's axes to the view's, or back.
   * @param {number} u
   * @param {number} v
   * @returns {Point}
   */
  turn(u, v) {
    return this.turned ? [v, u] : [u, v];
  }

  /** @param {Cell} cell */
  index([x, y]) {
    return y * this.columns + x;
  }

  /**
   * @param {number} index
   * @returns {Cell}
   */
  cell(index) {
    return [index % this.columns, Math.floor(index / this.columns)];
  }

  /** @param {number} index */
  centre(index) {
    return this.#centreOf(...this.cell(index));
  }

  /**
   * The cell drawn at a point. On both grids that is the one with the nearest centre.
   * @param {number} across
   * @param {number} down
   */
  at(across, down) {
    const [u, v] = this.turn(across, down);
    const above = Math.floor((v - this.firstRow) / this.rowStep);
    const [upper, lower] = [above, above + 1].map((y) => {
      const x = Math.floor(u - this.#shift(y));
      const [left, top] = this.#centreOf(x, y);
      return { x, y, distance: Math.hypot(left - across, top - down) };
    });
    const { x, y } = upper.distance < lower.distance ? upper : lower;
    return x >= 0 && x < this.columns && y >= 0 && y < this.rows ? this.index([x, y]) : null;
  }

  /**
   * The cell so many steps away as the player sees it, stopping at the edge.
   * @param {number} index
   * @param {Point} step
   */
  moved(index, step) {
    const [x, y] = this.cell(index);
    const [right, down] = this.turn(...step);
    return this.index([clamp(x + right, 0, this.columns - 1), clamp(y + down, 0, this.rows - 1)]);
  }

  /**
   * A cell and those that touch it.
   * @param {number} index
   */
  around(index) {
    const [u, v] = this.centre(index);
    return this.within(this.box([index]))
      .flat()
      .filter((other) => {
        const [left, top] = this.centre(other);
        return Math.hypot(left - u, top - v) < 1.5;
      });
  }

  /**
   * The box round some cells, with a little to spare for their outlines.
   * @param {Iterable<number>} cells
   * @returns {Box}
   */
  box(cells) {
    const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
    const reach = this.firstRow + 0.2;
    for (const index of cells) {
      const [u, v] = this.centre(index);
      box.left = Math.min(box.left, u - reach);
      box.top = Math.min(box.top, v - reach);
      box.right = Math.max(box.right, u + reach);
      box.bottom = Math.max(box.bottom, v + reach);
    }
    return box;
  }

  /**
   * Row by row, every cell that may show in a box.
   * @param {Box} box
   */
  within({ left, top, right, bottom }) {
    const [u0, v0] = this.turn(left, top);
    const [u1, v1] = this.turn(right, bottom);
    const first = Math.max(0, Math.floor(u0) - 1);
    const last = Math.min(this.columns - 1, Math.ceil(u1));
    const lastRow = Math.min(this.rows - 1, Math.ceil(v1 / this.rowStep));
    const rows = [];
    for (let y = Math.max(0, Math.floor(v0 / this.rowStep) - 1); y <= lastRow; y++) {
      const row = [];
      for (let x = first; x <= last; x++) row.push(y * this.columns + x);
      rows.push(row);
    }
    return rows;
  }

  /** @param {number} y */
  #shift(y) {
    return this.hex && y & 1 ? 0.5 : 0;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #centreOf(x, y) {
    return this.turn(x + 0.5 + this.#shift(y), this.firstRow + y * this.rowStep);
  }
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}
