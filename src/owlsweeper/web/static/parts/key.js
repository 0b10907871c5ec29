// The owl's words, with a sample beside each that names something drawn on the board.

import { SHAPES } from "../board/glyphs.js";
import { make, makeSvg, unbroken } from "./dom.js";

/** The words that name a cell to play. The style sheet draws the samples of the others.
 * @type {Record<string, string | undefined>} */
const SHAPE_NAMED = { ringed: SHAPES.safe, diamond: SHAPES.mine, starred: SHAPES.guess };

/** @param {string} text */
export function keyed(text) {
  return text
    .split(/\b(hatched|dotted|outlined|ringed|diamond|starred)\b/)
    .flatMap((piece, at) =>
      at % 2 ? [make("span", { class: `keyed ${piece}` }, sample(piece), piece)] : unbroken(piece),
    );
}

/** @param {string} word */
function sample(word) {
  const d = SHAPE_NAMED[word];
  const attributes = { class: `artwork ${word}`, viewBox: "-50 -50 100 100", "aria-hidden": true };
  return d ? makeSvg("svg", attributes, makeSvg("path", { d })) : "";
}
