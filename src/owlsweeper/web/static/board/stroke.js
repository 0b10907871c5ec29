// Painting: while the screen has a brush, one finger or the left button drags it over cells.
// The cells go to Python together on release, so one Undo takes the whole stroke back.

import { request } from "../parts/actions.js";

/** @import { Viewport } from "./viewport.js" */
/** @typedef {{ clientX: number, clientY: number }} Pointer */

export class Stroke {
  /** @type {Set<number>} */
  #cells = new Set();
  #last;

  /**
   * Begins a stroke, if the screen has a brush.
   * @param {Viewport} viewport
   * @param {Pointer} from
   */
  static begin(viewport, from) {
    return viewport.screen.keypad?.brush ? new Stroke(viewport, from) : null;
  }

  /**
   * @param {Viewport} viewport
   * @param {Pointer} from
   */
  constructor(viewport, from) {
    this.viewport = viewport;
    this.#last = from;
    this.extend(from);
  }

  /**
   * A quick pointer skips cells between its events, so the line is walked in short steps.
   * @param {Pointer} to
   */
  extend(to) {
    const { viewport } = this;
    const { clientX, clientY } = this.#last;
    const [right, down] = [to.clientX - clientX, to.clientY - clientY];
    const steps = 1 + Math.floor((3 * Math.hypot(right, down)) / viewport.camera.size);
    for (let step = 1; step <= steps; step++) {
      const part = step / steps;
      const point = { clientX: clientX + right * part, clientY: clientY + down * part };
      const index = viewport.cellAt(point);
      if (index !== null) this.#cells.add(index);
    }
    this.#last = to;
    viewport.highlight("cursor", [...this.#cells]);
  }

  finish() {
    const { element, layout } = this.viewport;
    const cells = [...this.#cells].map((index) => layout.cell(index));
    if (cells.length) request(element, { command: { do: "paint", cells } });
    this.cancel();
  }

  cancel() {
    this.viewport.highlight("cursor", []);
  }
}
