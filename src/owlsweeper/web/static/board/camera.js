// How large the cells are and which part of the board shows, in CSS pixels.

import { clamp } from "./layout.js";

/** @import { Box, Layout, Point } from "./layout.js" */

/** Room round the board for its border. */
export const MARGIN = 2;
/** The largest cells of a board that is fitted to its room, and the largest of any zoom. */
const LARGEST_FIT = 60;
const LARGEST = 96;
/** Less spare room than this is no use to the note, so it is shared out evenly. */
const USEFUL_SPARE = 80;

/** A board opens whole if its cells come out at `least`, and otherwise at `comfortable`. */
const FOR_FINGER = { least: 20, comfortable: 36 };
const FOR_MOUSE = { least: 14, comfortable: 28 };

const pointerSizes = () => (matchMedia("(pointer: coarse)").matches ? FOR_FINGER : FOR_MOUSE);

/**
 * Rounds a cell size to whole device pixels, so that all cells are drawn alike.
 * @param {number} size
 */
export function snapToPixels(size) {
  const pixels = Math.floor(size * devicePixelRatio + 1e-6);
  return pixels < 12 ? size : pixels / devicePixelRatio;
}

/**
 * The size of cell at which a whole board fits.
 * @param {Layout} layout
 * @param {Point} room
 */
export function fitting({ across, down }, [width, height]) {
  return clamp(
    Math.min((width - 2 * MARGIN) / across, (height - 2 * MARGIN) / down),
    0.5,
    LARGEST_FIT,
  );
}

export class Camera {
  size = 0;
  /** Where the board's top left corner is. */
  left = 0;
  top = 0;
  /** The size before rounding, so that small turns of a wheel add up. */
  #wanted = 0;

  /**
   * @param {Layout} layout
   * @param {Point} room
   * @param {Point} keepFree room to leave at the right and below, where the board does not need it
   * @param {number | null} chosen the size of cell that the player has set
   */
  constructor(layout, room, keepFree = [0, 0], chosen = null) {
    this.keepFree = keepFree;
    this.layout = layout;
    this.room = room;
    this.fit = Math.min(fitting(layout, room), chosen ?? Infinity);
    this.comfortable = chosen ?? pointerSizes().comfortable;
    this.zoomTo(chosen ?? this.#openingSize());
    this.centreOn([layout.across / 2, layout.down / 2]);
  }

  /** A turned board that is too long for its room shows its whole breadth, and pans one way only. */
  #openingSize() {
    const { layout, room, fit, comfortable } = this;
    const breadth = Math.max(
      (room[0] - 2 * MARGIN) / layout.across,
      (room[1] - 2 * MARGIN) / layout.down,
    );
    const sizes = layout.turned ? [fit, Math.min(breadth, comfortable)] : [fit];
    return sizes.find((size) => size >= pointerSizes().least) ?? comfortable;
  }

  get whole() {
    return this.size <= this.fit + 1e-6;
  }

  /** @returns {Point} */
  get middle() {
    return this.toBoard([this.room[0] / 2, this.room[1] / 2]);
  }

  /**
   * @param {Point} point
   * @returns {Point}
   */
  toBoard([x, y]) {
    return [(x - this.left) / this.size, (y - this.top) / this.size];
  }

  /**
   * Where a box of the board is drawn.
   * @param {Box} box
   * @returns {Box}
   */
  toScreen({ left, top, right, bottom }) {
    return {
      left: this.left + left * this.size,
      top: this.top + top * this.size,
      right: this.left + right * this.size,
      bottom: this.top + bottom * this.size,
    };
  }

  /** Where the whole board is drawn, which may be far beyond the room. */
  get bounds() {
    return this.toScreen({ left: 0, top: 0, right: this.layout.across, bottom: this.layout.down });
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    const { layout, size, room, keepFree } = this;
    this.left = clampOffset(this.left + right, layout.across * size, room[0], keepFree[0]);
    this.top = clampOffset(this.top + down, layout.down * size, room[1], keepFree[1]);
  }

  /**
   * @param {number} size
   * @param {Point} about the point that stays still
   */
  zoomTo(size, about = [this.room[0] / 2, this.room[1] / 2]) {
    const [u, v] = this.size ? this.toBoard(about) : [0, 0];
    this.#wanted = clamp(size, this.fit, LARGEST);
    this.size = snapToPixels(this.#wanted);
    this.left = about[0] - u * this.size;
    this.top = about[1] - v * this.size;
    this.pan(0, 0);
  }

  /**
   * @param {number} factor
   * @param {Point} [about]
   */
  zoomBy(factor, about) {
    this.zoomTo(this.#wanted * factor, about);
  }

  /** @param {Point} point on the board */
  centreOn([u, v]) {
    this.left = this.room[0] / 2 - u * this.size;
    this.top = this.room[1] / 2 - v * this.size;
    this.pan(0, 0);
  }

  /**
   * The largest cells at which a box fits.
   * @param {Box} box
   */
  sizeFor({ left, top, right, bottom }) {
    return Math.min(this.room[0] / (right - left), this.room[1] / (bottom - top));
  }

  /**
   * Pan, and if need be zoom out, as little as will show a box.
   * @param {Box} box
   */
  reveal(box) {
    const [width, height] = this.room;
    const largest = this.sizeFor(box);
    if (largest < this.size) this.zoomTo(largest);
    const { left, top, right, bottom } = this.toScreen(box);
    this.pan(panToShow(left, right, width, this.size), panToShow(top, bottom, height, this.size));
  }
}

/**
 * The board's offset on one axis: centred if it fits, and otherwise leaving no gap at an edge.
 * @param {number} start
 * @param {number} length
 * @param {number} room
 * @param {number} keepFree
 */
function clampOffset(start, length, room, keepFree) {
  const spare = room - length;
  if (spare < 2 * MARGIN) return clamp(start, spare - MARGIN, MARGIN);
  return spare < USEFUL_SPARE ? spare / 2 : Math.max(2 * MARGIN, (spare - keepFree) / 2);
}

/**
 * How far to pan on one axis to bring a span into view, with a margin where there is room.
 * @param {number} start
 * @param {number} end
 * @param {number} room
 * @param {number} surroundings
 */
function panToShow(start, end, room, surroundings) {
  const spare = Math.min(surroundings, (room - (end - start)) / 2);
  if (start < 0) return spare - start;
  return end > room ? room - spare - end : 0;
}
