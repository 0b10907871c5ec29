// Where the owl's note stands. On a large screen it has a column beside the board. On a phone the
// board has all the room, and the note lies over whichever end of it holds no marked cell:
//
//      away         end          start        docked
//     . . . .      . * * .      [ note ]       .*..
//     . . . .      . . . .      . . . .        ..*.
//     . . . .      [ note ]     . * * .      [ note ]
//
// So the note comes and goes without moving a cell. Only where both ends are marked is it docked,
// with the board fitted into the rest; and a tap on a board in play never docks or undocks it.
// It is docked too before the first tap, if it holds a picture, and after a win.

import { setAttribute } from "./dom.js";

/** @import { Point } from "../board/layout.js" */
/** @import { Viewport } from "../board/viewport.js" */
/** @import { Note } from "./note.js" */

/** @typedef {"beside" | "away" | "start" | "end" | "docked"} Position */

// The three layouts of play.css.
const LANDSCAPE = matchMedia("(min-aspect-ratio: 6 / 5)");
const LARGE = matchMedia("(min-aspect-ratio: 6 / 5) and (min-height: 501px)");

/** In rem, across and down: the room that a note usually takes, and the least that will do. */
const USUAL = [16, 12];
const LEAST = [13, 10.5];
/** In pixels: the smallest cells on which the owl's pencil reads, and how large to make them. */
const LEGIBLE = 20;
const CLOSE = 28;
/** Between the note and a marked cell, in pixels. */
const CLEARANCE = 4;
/** How long a finger that set out for a cell may still be on its way, in milliseconds. */
const REACTION = 350;

export class NotePlacement {
  /** @type {Position} */
  position = "away";
  /** True if the player has asked for this note, false if they have put it away. @type {boolean | null} */
  wanted = null;
  /** Whether the note was last placed with a picture in it. */
  #pictured = false;

  /**
   * @param {Viewport} viewport
   * @param {Note} note
   * @param {() => void} onChange called when the note has been placed
   */
  constructor(viewport, note, onChange) {
    this.viewport = viewport;
    this.note = note;
    this.onChange = onChange;
  }

  /** Lays the board and the note out afresh, for another board or another size of screen. */
  layOut() {
    this.#set(LARGE.matches ? "beside" : "away");
    this.viewport.layOut(this.#keepFree());
    this.place();
  }

  /** Places the note after a button. No finger is on its way to a cell, so the board may move. */
  place({ magnify = false } = {}) {
    const { viewport } = this;
    // Outside a timed game the player is here to read the note, so it keeps one steady place.
    const reading = !viewport.screen.playable || !viewport.screen.clock;
    this.#pictured = Boolean(viewport.screen.note.picture);
    const docks = (reading || this.#pictured || viewport.justWon) && this.wanted !== false;
    if (this.position !== "beside") this.#dock(docks);
    if (viewport.screen.playback) this.#followReview(magnify);
    else {
      if (magnify) viewport.magnify();
      this.#reveal();
    }
    if (!this.#overlay()) this.#makeRoom();
    this.onChange();
  }

  /**
   * Places the note after a move. The board shifts only if new marks would be out of sight.
   * @param {boolean} newMarks
   */
  placeAfterMove(newMarks) {
    const { viewport } = this;
    if (this.#pictured) this.place();
    if (viewport.justWon && !viewport.camera.whole) this.standBack();
    if (newMarks) viewport.reveal(this.#marked());
    const overlaid = this.#overlay();
    // On a finished board no cell can be played, so none can be hit by mistake.
    if (viewport.justWon ? this.coversBoard : !overlaid && viewport.screen.status === "lost") {
      this.#makeRoom();
    } else if (!overlaid) this.#set("away");
    if (this.coversBoard || viewport.justWon) {
      for (const control of this.note.element.querySelectorAll("a, button")) {
        control.animate({ pointerEvents: ["none", "none"] }, REACTION);
      }
    }
    this.onChange();
  }

  /** Undo any closing in on a proof. */
  standBack() {
    this.viewport.refit(this.position === "docked" ? [0, 0] : this.#keepFree());
  }

  /** Brings into sight the cells of the step that the reader has turned to. */
  followStep() {
    this.#reveal();
    if (!this.#overlay(this.position)) this.#makeRoom();
    this.onChange();
  }

  /** Moves the note if the player has taken the marks or the cursor under it. */
  dodge() {
    const before = this.position;
    if (before !== "start" && before !== "end") return;
    if (!this.#overlay(before)) this.#set(before);
    this.onChange();
  }

  /** 0 where the note stands to one side, and 1 where it stands above or below. */
  get #axis() {
    return LANDSCAPE.matches ? 0 : 1;
  }

  /** A crossing begins on the right, so a note at the side stands on the left. @returns {Position} */
  get #usualEnd() {
    return this.#axis === 0 && this.viewport.screen.board.reach ? "start" : "end";
  }

  #hasSomethingToSay() {
    return this.wanted ?? !this.viewport.screen.note.silent;
  }

  /** The cells to keep in sight: the whole proof's, or one step's if the proof is too large. */
  #marked() {
    const { scene, layout, screen, camera } = this.viewport;
    const steps = (screen.note.steps ?? []).map(({ cells }) =>
      cells.map((cell) => layout.index(cell)),
    );
    const whole = [...scene.pointedAt, ...steps.flat()];
    if (!steps.length || camera.sizeFor(layout.box(whole)) >= LEGIBLE) return whole;
    // A step about the counter alone has no cells, so those of the next step are shown.
    const step = steps.slice(scene.step).find((cells) => cells.length) ?? [];
    return scene.frame.unfinished ? step : [...step, ...scene.frame.marks.keys()];
  }

  /**
   * Lay the note over an end of the board, unless it has a place of its own.
   * @param {Position} preferred
   * @returns {boolean} false if neither end is free
   */
  #overlay(preferred = this.#usualEnd) {
    if (this.position === "beside" || this.position === "docked") return true;
    if (!this.#hasSomethingToSay()) {
      // A silent owl may still use room that the board does not want.
      const spare = this.wanted === false ? 0 : this.#spare();
      this.#set(spare > 2 * rem() ? "end" : "away");
      if (this.position === "end" && this.#extent() > spare - CLEARANCE) this.#set("away");
      return true;
    }
    this.#set("end");
    const needed = this.#extent();
    const free = this.#freeEnds();
    /** @type {("start" | "end")[]} */
    const ends = preferred === "start" ? ["start", "end"] : ["end", "start"];
    // The neighbours of marked cells are part of the argument, so they too are spared if possible.
    const { size } = this.viewport.camera;
    const roomy = ends.find((one) => free[one] >= needed + size);
    // But under a short board the note hides next to nothing, which is better still.
    const clearOfBoard = free.end >= needed && this.#spare() + size >= needed;
    const end = clearOfBoard ? "end" : (roomy ?? (free.start > free.end ? "start" : "end"));
    if (free[end] < Math.min(needed, LEAST[this.#axis] * rem())) return false;
    this.#set(end, free[end]);
    return true;
  }

  /** The room between each end of the viewport and the nearest marked cell. */
  #freeEnds() {
    const { camera, layout, painter } = this.viewport;
    const cells = [...this.#marked(), ...painter.highlights.cursor];
    const room = camera.room[this.#axis];
    if (!cells.length) return { start: room, end: room };
    const { left, top, right, bottom } = camera.toScreen(layout.box(cells));
    const [from, to] = this.#axis ? [top, bottom] : [left, right];
    return { start: from - CLEARANCE, end: room - to - CLEARANCE };
  }

  #makeRoom() {
    this.#dock(true);
    this.#reveal();
  }

  /** @param {boolean} looking whether the player has come to look at this note */
  #followReview(looking) {
    const { viewport } = this;
    const { marks, frame } = viewport.scene;
    const cells = this.#marked();
    if (!cells.length) this.standBack();
    else if (looking && (marks.size || frame.worked) && viewport.camera.size < LEGIBLE)
      viewport.closeIn(cells, CLOSE);
    viewport.reveal(cells);
  }

  /** Bring the marked cells into sight, and close enough for any working to be read. */
  #reveal() {
    const { viewport } = this;
    const cells = this.#marked();
    const { marks, frame } = viewport.scene;
    // A position from another game was brought for the sake of the marks alone.
    const closely = frame.worked || (viewport.screen.keypad && marks.size);
    if (closely && !viewport.chosenSize && viewport.camera.size < LEGIBLE)
      viewport.closeIn(cells, CLOSE);
    viewport.reveal(cells);
  }

  /** @param {boolean} docked */
  #dock(docked) {
    if (docked === (this.position === "docked")) return;
    const { camera, layout } = this.viewport;
    const unused = camera.room[1] - camera.fit * layout.down;
    this.#set(docked ? "docked" : "away", unused - 4 * CLEARANCE);
    this.standBack();
  }

  /** @returns {Point} */
  #keepFree() {
    const usual = LARGE.matches ? 0 : USUAL[this.#axis] * rem();
    return this.#axis ? [0, usual] : [usual, 0];
  }

  /** The room between the board and the end of the viewport. */
  #spare() {
    const { bounds, room } = this.viewport.camera;
    return this.#axis ? room[1] - bounds.bottom : room[0] - bounds.right;
  }

  get coversBoard() {
    const { position } = this;
    return position === "start" || (position === "end" && this.#extent() > this.#spare());
  }

  #extent() {
    const { offsetWidth, offsetHeight } = this.note.element;
    return this.#axis ? offsetHeight : offsetWidth;
  }

  /**
   * @param {Position} position
   * @param {number} [room] in pixels: the most that the note may take; when docked, what is spare
   */
  #set(position, room) {
    this.position = position;
    setAttribute(this.note.element, "data-position", position);
    const { style } = this.note.element;
    if (room === undefined) style.removeProperty("--room");
    else style.setProperty("--room", `${room}px`);
  }
}

function rem() {
  return Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
}
