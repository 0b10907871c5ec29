// A small board that is only looked at.

import { make } from "../parts/dom.js";
import { even, MARGIN } from "./camera.js";
import { Layout } from "./layout.js";
import { Painter } from "./painter.js";
import { Scene } from "./scene.js";

/** @import { Figure } from "../view.js" */

const SIZE = 34;
/** What the narrowest phone has room for. */
const WIDEST = 284;

/** @type {WeakMap<Element, () => void>} */
const painters = new WeakMap();

/** @param {Figure} block */
export function figure({ label, board }) {
  const canvas = make("canvas", { role: "img", "aria-label": label });
  const layout = new Layout(board);
  const painter = new Painter(canvas, layout, new Scene(board));
  const paint = () => {
    const size = even(Math.min(SIZE, WIDEST / layout.across));
    // A letter's tag overhangs its cell.
    const edge = MARGIN + (board.letters.length ? 2 : 0);
    const [width, height] = [layout.across, layout.down].map((side) =>
      Math.ceil(side * size + 2 * edge),
    );
    canvas.style.width = `${width}px`;
    painter.paint([width, height], { size, left: edge, top: edge });
  };
  paint();
  painters.set(canvas, paint);
  return make("figure", {}, canvas, make("figcaption", { "aria-hidden": true }, label));
}

addEventListener("inks-changed", () => {
  for (const canvas of document.querySelectorAll("figure canvas")) painters.get(canvas)?.();
});
