// A game's reel, arranged for asking about any moment. It knows no rules: it only applies the
// changes that Python listed, and keeps what they overwrote so that it can wind back.

/** @import { BoardView, Patch, Reel as ReelView } from "../protocol.js" */

/** A sign for each cell, which can be wound forwards or back to any frame. */
class Layer {
  /** @type {string[]} */
  #signs = [];
  /** For each frame that is applied, the patches that undo it. @type {Patch[][]} */
  #undo = [];
  #patches;

  /** @param {Patch[][]} patches by frame */
  constructor(patches) {
    this.#patches = patches;
  }

  /** @param {number} frames how many to have applied */
  after(frames) {
    while (this.#undo.length < frames)
      this.#undo.push(this.#apply(this.#patches[this.#undo.length]));
    while (this.#undo.length > frames) this.#apply(this.#undo.pop() ?? []);
    return this.#signs.join("");
  }

  /**
   * @param {Patch[]} patches
   * @returns {Patch[]}
   */
  #apply(patches) {
    return patches.map(([first, signs]) => {
      const before = this.#signs.slice(first, first + signs.length).join("");
      for (let at = 0; at < signs.length; at++) this.#signs[first + at] = signs[at];
      return [first, before];
    });
  }
}

/** Stops are counted from 1, and times are the reel's own. */
export class Reel {
  #view;
  #cells;
  #reach;

  /** @param {ReelView} view */
  constructor(view) {
    this.#view = view;
    this.length = view.length;
    this.frames = view.frames;
    this.#cells = new Layer(view.frames.map(({ cells }) => cells));
    this.#reach = new Layer(view.frames.map(({ reach = [] }) => reach));
  }

  /**
   * @param {number} stop
   * @param {BoardView} like any view of the same board
   * @returns {BoardView}
   */
  board(stop, { shape, width, height }) {
    const reach = this.frames[stop - 1].reach && this.#reach.after(stop);
    return { shape, width, height, cells: this.#cells.after(stop), reach, marks: [] };
  }

  /** @param {number} time */
  stopAt(time) {
    return countUpTo(this.frames, time, ({ at }) => at);
  }

  /**
   * The moment at which a stop's move is made.
   * @param {number} stop
   */
  timeOf(stop) {
    return stop === 1 ? 0 : (this.frames[stop]?.at ?? this.length);
  }

  /**
   * The game's clock.
   * @param {number} stop
   * @param {number} time
   */
  clock(stop, time) {
    const { at, clock } = this.frames[stop - 1];
    return Math.min(clock + Math.max(0, time - at), this.frames[stop]?.clock ?? this.#view.clock);
  }

  /** @param {number} time */
  pointerAt(time) {
    const { pointer } = this.#view;
    return pointer.at(Math.max(0, countUpTo(pointer, time, ([at]) => at) - 1));
  }

  /**
   * The last click or the next, whichever is nearer.
   * @param {number} time
   */
  clickNearest(time) {
    const { clicks } = this.#view;
    const made = countUpTo(clicks, time, ({ at }) => at);
    const [last, next] = [clicks[made - 1], clicks[made]];
    return last && !(next && next.at - time < time - last.at) ? last : next;
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  clicksBetween(from, to) {
    const { clicks } = this.#view;
    return clicks.slice(...[from, to].map((time) => countUpTo(clicks, time, ({ at }) => at)));
  }
}

/**
 * By binary search, how many items come no later than a time.
 * @template Item
 * @param {Item[]} items in order of time
 * @param {number} time
 * @param {(item: Item) => number} timeOf
 */
function countUpTo(items, time, timeOf) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (timeOf(items[middle]) <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}
