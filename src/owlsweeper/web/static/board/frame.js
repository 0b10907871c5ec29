// What the owl draws at one step of its note, arranged for asking about one cell at a time.

/** @import { BoardView, Cell, FrameView, Mark, Run } from "../protocol.js" */

/**
 * @typedef {object} Group
 * @property {Set<number>} cells
 * @property {"hatched" | "dotted"} shade
 * @property {string} label
 * @property {number[]} labelBetween
 * @property {{ ends: number[], bowed: boolean }[]} ties
 */

export class Frame {
  /**
   * A note with no drawing shows its marks and nothing else.
   * @param {BoardView} board
   * @param {number} step
   */
  constructor({ width, marks, drawing = [] }, step) {
    /** Each frame gives only what differs from the one before. @type {FrameView} */
    const view = Object.assign({}, ...drawing.slice(0, step + 1));
    const index = (/** @type {Cell} */ [x, y]) => y * width + x;
    const cellsOf = (/** @type {Run[]} */ runs = []) =>
      runs.flatMap(([x, y, length]) => Array.from({ length }, (_, at) => index([x + at, y])));
    /**
     * @template {string} Kind
     * @param {Record<Kind, Run[] | undefined>} kinds
     */
    const byCell = (kinds) =>
      new Map(
        /** @type {Kind[]} */ (Object.keys(kinds)).flatMap((kind) =>
          cellsOf(kinds[kind]).map((at) => [at, kind]),
        ),
      );
    const { numbers: number, safe, mines: mine, unflag, guess } = view;
    /** @type {Map<number, Mark["kind"]>} */
    this.marks = drawing.length
      ? byCell({ number, safe, mine, unflag, guess })
      : new Map(marks.map(({ cell, kind }) => [index(cell), kind]));
    this.pencil = byCell({ mine: view.pencil_mines, safe: view.pencil_safe });
    this.needs = new Map(view.needs?.map(([x, y, mines]) => [index([x, y]), mines]));
    this.supposed = new Set(cellsOf(view.supposed));
    this.outlined = new Set(cellsOf(view.outlined));
    this.boxed = cellsOf(view.boxed).at(0);
    this.broken = cellsOf(view.broken).at(0);
    /** @type {Group[]} */
    this.groups = (view.groups ?? []).map(({ cells, shade, label, label_between, ties }) => ({
      cells: new Set(cellsOf(cells)),
      shade,
      label,
      labelBetween: label_between.map(index),
      ties: ties.map(([one, other, bowed]) => ({ ends: [index(one), index(other)], bowed })),
    }));
    this.shaded = new Set(this.groups.flatMap(({ cells }) => [...cells]));
    this.counter = view.counter ?? null;
    this.words = view.words ?? "";
    /** Whether the proof has steps still to come. */
    this.unfinished = step < drawing.length - 1;
    /** Whether the note has working. If so no halftone is drawn: it would look like a shade. */
    this.worked = drawing.length > 1 || this.groups.length > 0;
    /** Every cell that has something drawn on it. */
    this.cells = new Set(
      [this.marks, this.pencil, this.needs, this.outlined, this.shaded].flatMap((layer) => [
        ...layer.keys(),
      ]),
    );
  }
}
