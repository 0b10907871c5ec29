// A picture in a dialog, perhaps with a box to drag round its grid. A drag anywhere draws the box
// anew; each side also has a handle, for a finger or for the arrow keys.

import { clamp } from "../board/layout.js";
import { request } from "../parts/actions.js";
import { make, setAttribute } from "../parts/dom.js";
import { complaints } from "../parts/forms.js";
import { findPicture, pixelsOf } from "./pictures.js";

/** @import { BoxPicker as PickerView, PictureBlock } from "../protocol.js" */
/** @import { Picture } from "./pictures.js" */

const SIDES = ["left", "top", "right", "bottom"];
/** A shorter drag, in CSS pixels, is a slip, and leaves the box as it was. */
const SLIP = 12;
/** In hundredths of the picture. Shift makes each a fifth as far. @type {Record<string, number>} */
const STEPS = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
};

/**
 * @param {HTMLElement} element
 * @param {PictureBlock} block
 */
export async function fillPicture(element, block) {
  const picture = await findPicture(block.picture);
  if (!picture) return element.append(make("p", { class: "complaint" }, block.gone));
  const view = block.picker;
  if (!view) return element.append(zoomable(picture));
  const picker = new BoxPicker(picture, view);
  const complaint = complaints();
  const button = make("button", { class: "action strong", type: "button" }, view.submit);
  const submit = () => {
    const { size, file } = pixelsOf(picture);
    const [left, top, right, bottom] = picker.box;
    complaint.show({});
    request(element, {
      command: { ...view.command, ...size, box: [left, top, right, bottom] },
      file,
      answered: complaint.show,
    });
  };
  button.addEventListener("click", submit);
  picker.element.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    submit();
  });
  element.append(picker.element, complaint.element, make("div", { class: "buttons" }, button));
}

/**
 * A press shows the picture at its own size round that spot, since a counter may be small print.
 * @param {Picture} picture
 */
function zoomable({ canvas }) {
  const element = make("div", { class: "zoomable", tabindex: 0 }, canvas);
  element.addEventListener("click", ({ clientX, clientY }) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    element.classList.toggle("zoomed");
    element.scrollTo(
      ((clientX - left) / width) * canvas.clientWidth - element.clientWidth / 2,
      ((clientY - top) / height) * canvas.clientHeight - element.clientHeight / 2,
    );
  });
  return element;
}

class BoxPicker {
  /** Left, top, right and bottom, in the picture's pixels. @type {number[]} */
  box = [];
  #outline = make("div", { class: "outline" });
  #shade = make("div");
  #handles;
  #lengths;

  /**
   * @param {Picture} picture
   * @param {PickerView} view
   */
  constructor({ canvas }, { box, edges }) {
    const { width, height } = canvas;
    this.#lengths = [width, height];
    this.#handles = edges.map((label, side) => this.#handle(label, side));
    this.#outline.append(...this.#handles);
    const shades = make("div", { class: "shades" }, this.#shade);
    this.element = make("div", { class: "cropped" }, canvas, shades, this.#outline);
    this.element.style.setProperty("--aspect", String(width / height));
    this.element.addEventListener("pointerdown", (event) => this.#drag(event));
    this.#set(box ?? [0, 0, width, height]);
  }

  /**
   * @param {string} label
   * @param {number} side
   */
  #handle(label, side) {
    const handle = make("span", {
      "data-side": SIDES[side],
      role: "slider",
      tabindex: 0,
      "aria-label": label,
      "aria-orientation": side % 2 ? "vertical" : "horizontal",
    });
    handle.addEventListener("keydown", (event) => {
      if (!(event.key in STEPS)) return;
      event.preventDefault();
      const far = (STEPS[event.key] * this.#lengths[side % 2]) / (event.shiftKey ? 500 : 100);
      this.#move(side, this.box[side] + Math.sign(far) * Math.max(1, Math.abs(far)));
    });
    return handle;
  }

  /** @param {PointerEvent} press */
  #drag(press) {
    if (!press.isPrimary || press.button) return;
    const [before, start] = [this.box, this.#pointOf(press)];
    const side = this.#handles.indexOf(/** @type {HTMLElement} */ (press.target));
    const ended = new AbortController();
    /** @type {(kind: `pointer${"move" | "up" | "cancel"}`, act: (event: PointerEvent) => void) => void} */
    const on = (kind, act) =>
      this.element.addEventListener(
        kind,
        (event) => event.pointerId === press.pointerId && act(event),
        { signal: ended.signal },
      );
    this.element.setPointerCapture(press.pointerId);
    on("pointermove", (event) => {
      const now = this.#pointOf(event);
      if (side >= 0) return this.#move(side, before[side] + now[side % 2] - start[side % 2]);
      const far = [event.clientX - press.clientX, event.clientY - press.clientY].map(Math.abs);
      const drawn = [Math.min, Math.max].flatMap((end) => now.map((at, i) => end(at, start[i])));
      this.#set(Math.min(...far) < SLIP ? before : drawn);
    });
    on("pointerup", () => ended.abort());
    on("pointercancel", () => {
      ended.abort();
      this.#set(before);
    });
  }

  /** @param {PointerEvent} event */
  #pointOf({ clientX, clientY }) {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    return [(clientX - left) / width, (clientY - top) / height].map(
      (share, axis) => share * this.#lengths[axis],
    );
  }

  /**
   * One side, which stops short of the one opposite.
   * @param {number} side
   * @param {number} to
   */
  #move(side, to) {
    const [opposite, gap] = [this.box[(side + 2) % 4], this.#lengths[side % 2] / 50];
    const moved = side < 2 ? Math.min(to, opposite - gap) : Math.max(to, opposite + gap);
    this.#set(this.box.map((at, which) => (which === side ? moved : at)));
  }

  /** @param {number[]} box */
  #set(box) {
    this.box = box.map((at, side) => clamp(Math.round(at), 0, this.#lengths[side % 2]));
    this.box.forEach((at, side) => {
      const percent = (100 * at) / this.#lengths[side % 2];
      const inset = `${side < 2 ? percent : 100 - percent}%`;
      for (const { style } of [this.#outline, this.#shade]) style.setProperty(SIDES[side], inset);
      setAttribute(this.#handles[side], "aria-valuenow", Math.round(percent));
    });
  }
}
