// Plays effects over the board. Each has a small canvas of its own that takes no presses, so the
// board beneath is always painted as it stands, and the next tap never waits.

import { make } from "../parts/dom.js";
import { effectsOf } from "./effects.js";
import { SMALL } from "./painter.js";

/** @import { Effect } from "./effects.js" */
/** @import { Outcome } from "./outcome.js" */
/** @import { Viewport } from "./viewport.js" */

const REDUCED = matchMedia("(prefers-reduced-motion: reduce)");

export class Motion {
  /** @type {Set<HTMLCanvasElement>} */
  #playing = new Set();

  /** @param {Viewport} viewport */
  constructor(viewport) {
    this.viewport = viewport;
  }

  /** @param {Outcome} outcome */
  play(outcome) {
    const { layout, camera } = this.viewport;
    if (REDUCED.matches) return;
    const [left, top] = camera.toBoard([0, 0]);
    const [right, bottom] = camera.toBoard(camera.room);
    /** Specks are too many to animate one by one. @param {number} index */
    const inSight = (index) => {
      const [u, v] = layout.centre(index);
      return camera.size >= SMALL && u > left - 1 && u < right + 1 && v > top - 1 && v < bottom + 1;
    };
    for (const effect of effectsOf(outcome, layout, inSight)) this.#start(effect);
  }

  /** Ends every effect. Call it when the board has moved or changed beneath them. */
  stop() {
    for (const canvas of this.#playing) canvas.remove();
    this.#playing.clear();
  }

  /** @param {Effect} effect */
  #start({ box, duration, draw }) {
    const { camera, element } = this.viewport;
    const ratio = devicePixelRatio;
    const area = camera.toScreen(box);
    const [left, top] = [area.left, area.top].map((side) => Math.max(0, Math.floor(side)));
    const width = Math.ceil(Math.min(area.right, camera.room[0])) - left;
    const height = Math.ceil(Math.min(area.bottom, camera.room[1])) - top;
    if (width <= 0 || height <= 0) return;
    const canvas = make("canvas", {
      class: "effect",
      "aria-hidden": true,
      width: Math.round(width * ratio),
      height: Math.round(height * ratio),
    });
    canvas.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const started = performance.now();
    const frame = () => {
      const progress = (performance.now() - started) / duration;
      if (progress >= 1 || !this.#playing.has(canvas)) {
        this.#playing.delete(canvas);
        return canvas.remove();
      }
      context.clearRect(0, 0, canvas.width, canvas.height);
      context.save();
      context.translate((camera.left - left) * ratio, (camera.top - top) * ratio);
      context.scale(camera.size * ratio, camera.size * ratio);
      draw(context, progress);
      context.restore();
      requestAnimationFrame(frame);
    };
    this.#playing.add(canvas);
    element.append(canvas);
    requestAnimationFrame(frame);
  }
}
