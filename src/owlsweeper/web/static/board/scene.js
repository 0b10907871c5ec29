// A board's view, arranged for asking about one cell at a time.

import { Frame } from "./frame.js";

/** @import { BoardView, Cell } from "../protocol.js" */

export class Scene {
  /**
   * @param {BoardView} board
   * @param {number} step of the owl's note
   */
  constructor(board, step = 0) {
    const index = (/** @type {Cell} */ [x, y]) => y * board.width + x;
    this.board = board;
    this.signs = board.cells;
    this.step = step;
    this.frame = new Frame(board, step);
    /** The marks of the whole note, for screen readers and tests. The frame is what is painted. */
    this.marks = new Map(board.marks.map(({ cell, kind }) => [index(cell), kind]));
    this.faults = new Set(board.faults?.map(index));
    this.doubtful = new Set(board.doubtful?.map(index));
    this.start = board.start ? index(board.start) : null;
    this.played = board.played ? index(board.played) : null;
  }

  /** @param {number} step */
  turnTo(step) {
    this.step = step;
    this.frame = new Frame(this.board, step);
  }

  /** @param {number} index */
  isOpen(index) {
    return this.signs[index] <= "9";
  }

  /**
   * Whether a lost board's mine is drawn faintly. Mines are no part of the proof, so they fade
   * until its last step. The one that was hit fades only under a shade.
   * @param {number} index
   */
  isFaded(index) {
    const { marks, pencil, shaded, unfinished } = this.frame;
    if (marks.has(index) || pencil.has(index)) return false;
    if (this.signs[index] === "X") return unfinished && shaded.has(index);
    return this.signs[index] === "M" && (unfinished || shaded.has(index));
  }

  /**
   * The move that the owl advises in a cell, if the cell is printed in reverse to show it.
   * One that holds a flag, a number or a mine keeps its own colours.
   * @param {number} index
   */
  moveAt(index) {
    const mark = this.frame.marks.get(index);
    const isMove = mark === "safe" || mark === "mine" || mark === "guess";
    return isMove && "HQU0".includes(this.signs[index]) ? mark : undefined;
  }

  /**
   * Whether nothing is drawn in a cell but its background.
   * @param {number} index
   */
  isBlank(index) {
    const sign = this.signs[index];
    const drawnOn = this.frame.cells.has(index) || index === this.start;
    return "HU0".includes(sign) && !drawnOn && !this.chance(index) && !this.faults.has(index);
  }

  /**
   * Whether a tap could open a cell.
   * @param {number} index
   */
  canOpen(index) {
    return "HQB".includes(this.signs[index]) && this.inReach(index) !== false;
  }

  /**
   * Whether a covered cell of a crossing is in reach. Undefined for any other cell.
   * @param {number} index
   */
  inReach(index) {
    const { reach } = this.board;
    return reach && !this.isOpen(index) ? reach[index] === "1" : undefined;
  }

  /** @param {number} index */
  chance(index) {
    const { odds } = this.board;
    return odds && odds.cells[index] >= 0 ? odds.chances[odds.cells[index]] : undefined;
  }

  /**
   * How darkly the odds shade a cell, from 0 to 1. The cell to play gets no shade, nor
   * does a flag on a certain mine.
   * @param {number} index
   */
  shade(index) {
    const shade = this.chance(index)?.shade ?? 0;
    return this.moveAt(index) || (shade === 1 && this.signs[index] === "F") ? 0 : shade;
  }

  /** Every cell that the owl points at, with the move or the mine that it speaks of. */
  get pointedAt() {
    const hit = this.signs.indexOf("X");
    return hit < 0 ? this.#annotated() : [hit, ...this.#annotated()];
  }

  /**
   * The cells that look or read differently in an earlier scene of the same grid.
   * @param {Scene} before
   */
  changedSince(before) {
    const layered = [this, before].some(({ board }) => board.reach || board.odds);
    const changed = new Set(
      [...this.#annotated(), ...before.#annotated(), ...this.doubtful, ...before.doubtful].filter(
        (index) => this.#tags(index) !== before.#tags(index),
      ),
    );
    for (let index = 0; index < this.signs.length; index++) {
      const differs =
        this.signs[index] !== before.signs[index] ||
        (layered &&
          (this.inReach(index) !== before.inReach(index) ||
            this.chance(index)?.words !== before.chance(index)?.words));
      if (differs) changed.add(index);
    }
    return changed;
  }

  #annotated() {
    const cells = [...this.marks.keys(), this.start, this.played];
    return [...cells, ...this.faults].filter((index) => index !== null);
  }

  /** @param {number} index */
  #tags(index) {
    const { marks, start, played, faults } = this;
    const roles = [index === start, index === played, faults.has(index), this.doubtful.has(index)];
    return [marks.get(index), ...roles].join();
  }
}
