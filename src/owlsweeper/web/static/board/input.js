// Turns the mouse, fingers and keys into gestures on cells.

import { request } from "../parts/actions.js";
import { isInOpeningRun } from "../parts/double_press.js";
import { watchMouse } from "./mouse.js";
import { watchTouch } from "./touch.js";

/** @import { Cell, Gesture } from "../protocol.js" */
/** @import { Point } from "./layout.js" */
/** @import { Viewport } from "./viewport.js" */

/** A step of this many cells reaches the edge of any board. */
const FAR = 255;
const ZOOM = 1.25;
/** How long a released cell may stay down while its answer is awaited, in milliseconds. */
const LINGER = 100;
const MODIFIERS = new Set(["Shift", "Control", "Alt", "Meta"]);
const MOVING_FOCUS = new Set(["Tab", "Enter", " ", "Escape"]);

/** @type {Record<string, Point>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-FAR, 0],
  End: [FAR, 0],
  PageUp: [0, -10],
  PageDown: [0, 10],
};

/** @type {Record<string, Gesture>} */
const GESTURES = { Enter: "enter", " ": "enter", f: "flag" };

/** @type {Record<string, number>} */
const ZOOMS = { "+": ZOOM, "=": ZOOM, "-": 1 / ZOOM, 0: 0 };

export class BoardInput {
  /** @type {number | null} */
  longPress = null;
  /** In a game, the cursor shows only to someone who is using the keys. */
  #typing = false;
  /** The cell of a release whose answer has not been drawn. @type {number | null} */
  #released = null;
  #lingering = 0;
  #cancelMouse;
  #cancelTouch;

  /**
   * @param {Viewport} viewport
   * @param {(gesture: Gesture, cell: Cell) => void} report
   * @param {() => boolean} closeMenu true if one was open, and then the press does nothing else
   */
  constructor(viewport, report, closeMenu) {
    this.viewport = viewport;
    this.report = report;
    this.closeMenu = closeMenu;
    this.#cancelMouse = watchMouse(this);
    this.#cancelTouch = watchTouch(this);
    // A key may move the board, replace it or cover it with a dialog.
    addEventListener(
      "keydown",
      ({ key, repeat }) => repeat || MODIFIERS.has(key) || this.cancelPress(),
      true,
    );
    const grid = viewport.cells.element;
    grid.addEventListener("focusin", (event) => {
      viewport.cells.cursor = viewport.cells.indexOf(event.target) ?? viewport.cells.cursor;
      this.showCursor();
    });
    grid.addEventListener("focusout", () => {
      if (!viewport.screen.keypad) viewport.highlight("cursor", []);
    });
    viewport.onShow = () => this.endPress();
    for (const kind of ["pointerdown", "keydown"])
      addEventListener(kind, () => this.endPress(), true);
    addEventListener("keydown", ({ key }) => MOVING_FOCUS.has(key) && this.#useKeys(true), true);
    addEventListener("pointerdown", () => this.#useKeys(false), true);
  }

  /**
   * Report a press that may end as a tap, so that Python can work out its result ahead.
   * @param {number | null} index
   */
  expectTap(index) {
    const { screen, layout, element } = this.viewport;
    if (index === null || !screen.playable) return;
    request(element, { command: { do: "tap", cell: layout.cell(index) }, expected: true });
  }

  /**
   * @param {Gesture} gesture
   * @param {number} index
   */
  play(gesture, index) {
    this.release(gesture, index);
    this.endPress();
  }

  /**
   * Play a move and leave the page untouched until its answer: the browser would otherwise draw a
   * frame first, and keep the answer waiting behind it.
   * @param {Gesture} gesture
   * @param {number} index
   * @param {Cell} [rightOn] see `Release` in app/protocol/commands/play.py
   */
  release(gesture, index, rightOn) {
    const { screen, layout, element } = this.viewport;
    const cell = layout.cell(index);
    if (screen.playable && rightOn) {
      request(element, { command: { do: "round", cell, right_on: rightOn } });
    } else if (screen.playable) this.report(gesture, cell);
    this.#released = index;
    this.viewport.pressReleased = true;
    clearTimeout(this.#lingering);
    this.#lingering = setTimeout(() => this.endPress(), LINGER);
  }

  /**
   * Report a click that ended off the board. It plays nothing, but a game counts its clicks.
   * @param {Cell} [rightOn] as for `release`
   */
  releaseOffBoard(rightOn) {
    const { screen, element } = this.viewport;
    if (!screen.playable || !screen.place.startsWith("play/")) return;
    request(element, { command: { do: "off-board", right_on: rightOn } });
  }

  /** A finger or a button that is down now will play nothing when it lifts. */
  cancelPress() {
    this.#cancelTouch();
    if (!isInOpeningRun()) this.#cancelMouse();
  }

  /** Let the released cell rise, and bring the cursor to it. */
  endPress() {
    if (this.#released === null) return;
    const { cells } = this.viewport;
    this.viewport.press(null);
    cells.cursor = this.#released;
    this.#released = null;
    this.viewport.pressReleased = false;
    // Moving the focus makes the browser work out styles, which a finger need not wait for.
    if (!cells.focused || this.#typing) cells.focus();
    if (this.viewport.screen.keypad) this.showCursor();
  }

  /**
   * @param {string} key
   * @param {boolean} repeated whether it is being held down
   * @returns {boolean} whether the key was one of the board's
   */
  key(key, repeated) {
    const { viewport } = this;
    const { cells, layout } = viewport;
    if (key in ZOOMS) {
      viewport.steer((camera) => camera.zoomBy(ZOOMS[key]));
      viewport.onSettle();
      return true;
    }
    if (!(key in STEPS || key in GESTURES)) return false;
    const onControl = document.activeElement?.matches("a, button");
    if (GESTURES[key] === "enter" && onControl) return false;
    this.#useKeys(true);
    // From elsewhere on the page, the first key only comes back to the board.
    const onBoard = cells.focused;
    if (onBoard && key in STEPS) cells.cursor = layout.moved(cells.cursor, STEPS[key]);
    cells.focus();
    if (onBoard && key in GESTURES && !repeated) this.play(GESTURES[key], cells.cursor);
    this.showCursor();
    viewport.reveal([cells.cursor]);
    viewport.onSettle();
    return true;
  }

  showCursor() {
    const { cells, screen } = this.viewport;
    const awaitsSign = screen.keypad && !screen.keypad.brush;
    const shows = awaitsSign || (this.#typing && cells.focused);
    this.viewport.highlight("cursor", shows ? [cells.cursor] : []);
  }

  /** @param {boolean} typing */
  #useKeys(typing) {
    this.#typing = typing;
    this.showCursor();
  }
}
