// The picture that a position was read from, in the owl's note: whole, or as much round the cursor's
// cell as there is room for. On request it is also painted over the board.

import { clamp, Layout } from "../board/layout.js";
import { palette } from "../board/palette.js";
import { request } from "../parts/actions.js";
import { make, setAttribute } from "../parts/dom.js";
import { storePicture, usePicture } from "./pictures.js";

/** @import { Viewport } from "../board/viewport.js" */
/** @import { Picture } from "./pictures.js" */

/** In CSS pixels: the whole board shows if its cells come out this wide, or else a part, closer. */
const LEGIBLE = 20;
const CLOSE = 26;
/** Room round the board, in cells, to show what was left out. */
const SURROUND = 0.6;

export class Comparison {
  #canvas = make("canvas");
  element = make("button", { class: "comparison", type: "button", hidden: "" }, this.#canvas);
  /** @type {Picture | null} */
  #picture = null;

  /** @param {Viewport} viewport */
  constructor(viewport) {
    this.viewport = viewport;
    viewport.cells.onCursor = () => this.#paint();
    // The focus stays on the board, so that the keys go on from the same cell.
    this.element.addEventListener("mousedown", (event) => event.preventDefault());
    this.element.addEventListener("click", () => {
      const button = viewport.screen.comparison?.button;
      if (button) request(this.element, { command: button.command });
    });
    new ResizeObserver(() => this.#paint()).observe(this.element);
    addEventListener("palette-changed", () => this.#paint());
    // A page is hidden before it is reloaded, and before a phone discards it.
    document.addEventListener("visibilitychange", () => {
      storePicture(document.hidden && this.element.isConnected ? this.#picture : null);
    });
  }

  /** Catch up with the viewport's screen. */
  async show() {
    const { comparison } = this.viewport.screen;
    if (comparison?.picture !== this.#picture?.name) this.#hold(null);
    if (!comparison) return;
    const picture = await usePicture(comparison.picture);
    if (comparison !== this.viewport.screen.comparison) return;
    if (!document.hidden) storePicture(null);
    const { label = "", on } = comparison.button ?? {};
    this.element.dataset.caption = label;
    setAttribute(this.element, "aria-label", label);
    setAttribute(this.element, "aria-pressed", on);
    this.element.classList.toggle("whole", !comparison.box);
    if (picture && !this.#picture && comparison.box) this.#showWhole();
    this.#hold(picture);
  }

  /** With no cell in doubt, the first thing to check is whether all the board was found. */
  #showWhole() {
    const { doubtful, faults } = this.viewport.scene;
    if (!doubtful.size && !faults.size) this.viewport.steer((camera) => camera.zoomTo(camera.fit));
  }

  /** @param {Picture | null} picture */
  #hold(picture) {
    const { viewport } = this;
    this.#picture = picture;
    const button = viewport.screen.comparison?.button;
    this.element.hidden = !(picture && button);
    const overlaid = picture && button?.on;
    viewport.overlay(overlaid ? (context, size) => this.#overlay(context, size) : null);
    this.#paint();
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} size
   */
  #overlay(context, size) {
    const { layout, screen } = this.viewport;
    if (screen.comparison?.turned || screen.comparison?.mirrored) {
      return this.#overlayEachCell(context, size);
    }
    context.save();
    context.beginPath();
    context.rect(0, 0, layout.across * size, layout.down * size);
    context.clip();
    this.#draw(context, size);
    context.restore();
  }

  /**
   * Turning or mirroring the whole picture would do the same to its digits.
   * @param {CanvasRenderingContext2D} context
   * @param {number} size
   */
  #overlayEachCell(context, size) {
    const { layout } = this.viewport;
    for (let index = 0; index < layout.columns * layout.rows; index++) {
      const [to, from] = [layout.centre(index), this.#centreInPicture(index)];
      context.save();
      context.beginPath();
      context.arc(to[0] * size, to[1] * size, size / 2, 0, 2 * Math.PI);
      context.clip();
      context.translate((to[0] - from[0]) * size, (to[1] - from[1]) * size);
      this.#draw(context, size);
      context.restore();
    }
  }

  /** The board's layout, the way up that the picture has it. */
  get #pictured() {
    const { board, comparison } = this.viewport.screen;
    return new Layout(board, comparison?.turned);
  }

  /** @param {number} index of a cell */
  #centreInPicture(index) {
    const { board, comparison } = this.viewport.screen;
    const upright = new Layout(board);
    const [u, v] = upright.centre(index);
    return this.#pictured.turn(comparison?.mirrored ? upright.across - u : u, v);
  }

  /**
   * The picture, stretched so that its cells lie where those of `#pictured` do.
   * @param {CanvasRenderingContext2D} context whose origin is the board's top left corner
   * @param {number} size of a cell
   */
  #draw(context, size) {
    const { screen } = this.viewport;
    const layout = this.#pictured;
    if (!this.#picture || !screen.comparison?.box) return;
    const { canvas } = this.#picture;
    const [left, top, right, bottom] = screen.comparison.box;
    const across = (layout.across * size) / (right - left);
    const down = (layout.down * size) / (bottom - top);
    context.drawImage(
      canvas,
      -left * across,
      -top * down,
      canvas.width * across,
      canvas.height * down,
    );
  }

  #paint() {
    if (!this.#picture || this.element.hidden) return;
    const room = [this.element.clientWidth, this.element.clientHeight];
    const [width, height] = room.map((length) => Math.round(length * devicePixelRatio));
    const context = Object.assign(this.#canvas, { width, height }).getContext("2d");
    if (!context) return;
    if (this.viewport.screen.comparison?.box) return this.#paintRoundCursor(context, room);
    const { canvas } = this.#picture;
    const scale = Math.min(width / canvas.width, height / canvas.height);
    const [across, down] = [canvas.width * scale, canvas.height * scale];
    context.drawImage(canvas, (width - across) / 2, (height - down) / 2, across, down);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number[]} room its width and height, in CSS pixels
   */
  #paintRoundCursor(context, room) {
    const layout = this.#pictured;
    const sides = [layout.across, layout.down];
    const whole = Math.min(...room.map((length, axis) => length / (sides[axis] + 2 * SURROUND)));
    const size = whole >= LEGIBLE ? whole : CLOSE;
    const centre = this.#centreInPicture(this.viewport.cells.cursor);
    const [left, top] = room.map((length, axis) => {
      const half = length / size / 2;
      const reach = Math.max(0, sides[axis] / 2 + SURROUND - half);
      const middle = clamp(centre[axis], sides[axis] / 2 - reach, sides[axis] / 2 + reach);
      return (half - middle) * size;
    });
    context.scale(devicePixelRatio, devicePixelRatio);
    context.translate(left, top);
    this.#draw(context, size);
    for (const [right, down] of layout.corners) {
      context.lineTo((centre[0] + 1.15 * right) * size, (centre[1] + 1.15 * down) * size);
    }
    context.closePath();
    // Two colours, so that one shows on any picture.
    for (const [lineWidth, strokeStyle] of [
      [5, palette().paper],
      [2.5, palette().blue],
    ]) {
      Object.assign(context, { lineWidth, strokeStyle }).stroke();
    }
  }
}
