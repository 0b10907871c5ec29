// The result of a tap, asked for at the press and painted at the release. It is only ever a
// picture: the tap is still sent, and its answer is drawn over this. See app/play/foresight.py.

import { foresee } from "../host/host.js";

/** @import { BoardScreen } from "../protocol.js" */
/** @import { Intent } from "./queue.js" */

/** @param {Intent} intent */
const moveOf = (intent) =>
  JSON.stringify([intent.at, intent.revision, intent.do, "cell" in intent && intent.cell]);

export class Foresight {
  /** @type {{ move: string, screen: Promise<BoardScreen | null> } | null} */
  #asked = null;

  /** @param {Intent} intent */
  ask(intent) {
    this.#asked = { move: moveOf(intent), screen: foresee(intent) };
  }

  /**
   * Call it for every intent that is sent, since any other may change what the tap will do.
   * @param {Intent} intent
   */
  take(intent) {
    const asked = this.#asked;
    this.#asked = null;
    return asked?.move === moveOf(intent) ? asked.screen : null;
  }
}
