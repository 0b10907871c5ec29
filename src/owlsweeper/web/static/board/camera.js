// How large the cells are and which part of the board shows, in CSS pixels.

import { clamp } from "./layout.js";

/** @import { Box, Layout, Point } from "./layout.js" */

/** Room round the board for its border. */
export const MARGIN = 2;
/** A board that fits grows no further than this by itself. */
const AMPLE = 60;
const LARGEST = 96;

/** The smallest cells that a board opens whole with, and their size when it does not. */
const FOR_FINGER = { least: 20, handy: 36 };
const FOR_MOUSE = { least: 14, handy: 28 };

const hand = () => (matchMedia("(pointer: coarse)").matches ? FOR_FINGER : FOR_MOUSE);

/**
 * Cells of a whole number of device pixels all come out alike.
 * @param {number} size
 */
export function even(size) {
  const pixels = Math.floor(size * devicePixelRatio + 1e-6);
  return pixels < 12 ? size : pixels / devicePixelRatio;
}

/**
 * The size of cell at which a whole board fits.
 * @param {Layout} layout
 * @param {Point} room
 */
export function fitting({ across, down }, [width, height]) {
  return clamp(Math.min((width - 2 * MARGIN) / across, (height - 2 * MARGIN) / down), 0.5, AMPLE);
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
   */
  constructor(layout, room) {
    this.layout = layout;
    this.room = room;
    this.fit = fitting(layout, room);
    this.handy = hand().handy;
    this.zoomTo(this.fit >= hand().least ? this.fit : this.handy);
    this.centreOn([layout.across / 2, layout.down / 2]);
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
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    this.left = held(this.left + right, this.layout.across * this.size, this.room[0]);
    this.top = held(this.top + down, this.layout.down * this.size, this.room[1]);
  }

  /**
   * @param {number} size
   * @param {Point} about the point that stays still
   */
  zoomTo(size, about = [this.room[0] / 2, this.room[1] / 2]) {
    const [u, v] = this.size ? this.toBoard(about) : [0, 0];
    this.#wanted = clamp(size, this.fit, LARGEST);
    this.size = even(this.#wanted);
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
   * Whether a box could show whole, with cells that can still be played.
   * @param {Box} box
   */
  canShow(box) {
    return this.#sizeFor(box) >= Math.min(this.size, hand().least);
  }

  /** @param {Box} box */
  #sizeFor({ left, top, right, bottom }) {
    return Math.min(this.room[0] / (right - left), this.room[1] / (bottom - top));
  }

  /**
   * Pan, and if need be zoom out, as little as will show a box.
   * @param {Box} box
   */
  reveal(box) {
    const { left, top, right, bottom } = box;
    const [width, height] = this.room;
    if (this.#sizeFor(box) < this.size) this.zoomTo(this.#sizeFor(box));
    const { size } = this;
    this.pan(
      shortfall(this.left + left * size, this.left + right * size, width, size),
      shortfall(this.top + top * size, this.top + bottom * size, height, size),
    );
  }
}

/**
 * Along one axis: centred if it fits, and otherwise never pulled clear of an edge.
 * @param {number} start
 * @param {number} length
 * @param {number} room
 */
function held(start, length, room) {
  if (length + 2 * MARGIN <= room) return (room - length) / 2;
  return clamp(start, room - length - MARGIN, MARGIN);
}

/**
 * How far a span must move to show, with some of its surroundings where there is room.
 * @param {number} start
 * @param {number} end
 * @param {number} room
 * @param {number} surroundings
 */
function shortfall(start, end, room, surroundings) {
  const spare = Math.min(surroundings, (room - (end - start)) / 2);
  if (start < 0) return spare - start;
  return end > room ? room - spare - end : 0;
}
