// The player's hand in a playback: the pointer, the cells that it holds down, and a ring for each click.

import { clamp } from "../board/layout.js";
import { make } from "../parts/dom.js";
import { icon } from "../parts/icons.js";

/** @import { Point } from "../board/layout.js" */
/** @import { Viewport } from "../board/viewport.js" */
/** @import { ReelClick } from "../protocol.js" */
/** @import { Reel } from "./reel.js" */

const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];
/** How long a click's ring shows, in milliseconds of the watcher's time. */
const RING = 320;
const RINGS = 4;
/** In pixels, so that a click is seen on the smallest cells. */
const SMALLEST_RING = 14;

export class Pointer {
  #arrow = make("div", { class: "pointer" }, icon("arrow"));
  #rings = Array.from({ length: RINGS }, () => make("i"));
  element = make("div", { class: "hand", "aria-hidden": true }, ...this.#rings, this.#arrow);

  /** @param {Viewport} viewport */
  constructor(viewport) {
    this.viewport = viewport;
    this.hide();
  }

  hide() {
    for (const part of [this.#arrow, ...this.#rings]) part.hidden = true;
  }

  /**
   * @param {Reel} reel
   * @param {number} time
   * @param {number} speed 0 while the game stands still
   */
  show(reel, time, speed) {
    const clicks = reel.clicksBetween(time - RING * speed, time).slice(-RINGS);
    this.#rings.forEach((ring, at) => {
      ring.hidden = at >= clicks.length;
      if (!ring.hidden) this.#showClick(ring, clicks[at], (time - clicks[at].at) / (RING * speed));
    });
    const point = reel.pointerAt(time);
    this.#arrow.hidden = !point;
    if (!point) return;
    const [, x, y, buttons] = point;
    const held = speed ? buttons : 0;
    const where = this.viewport.layout.turn(x, y);
    this.#arrow.classList.toggle("held", held > 0);
    this.#arrow.classList.toggle("resting", !speed);
    this.#put(this.#arrow, where, clamp(this.viewport.camera.size * 0.8, 16, 26));
    const chord = held >= MIDDLE || held === LEFT + RIGHT;
    const index = chord || held === LEFT ? this.viewport.layout.at(...where) : null;
    this.viewport.showPressed(index, chord);
  }

  /**
   * @param {HTMLElement} ring
   * @param {ReelClick} click
   * @param {number} age from 0 to 1
   */
  #showClick(ring, { cell, kind, wasted }, age) {
    const { layout, camera } = this.viewport;
    ring.className = `click ${kind}${wasted ? " wasted" : ""}`;
    ring.style.setProperty("--age", age.toFixed(2));
    this.#put(ring, layout.centre(layout.index(cell)), Math.max(camera.size, SMALLEST_RING));
  }

  /**
   * @param {HTMLElement} element
   * @param {Point} where on the board
   * @param {number} width
   */
  #put({ style }, [u, v], width) {
    const { left, top, size } = this.viewport.camera;
    style.translate = `${left + u * size}px ${top + v * size}px`;
    style.setProperty("--width", `${width}px`);
  }
}
