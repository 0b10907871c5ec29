/** The page's way to Python, wherever it runs. Intents and answers are as in app/protocol/screens.py. */

import * as server from "./server.js";
import { site } from "./site.js";

export { HostAway, HostBroken } from "./errors.js";

/** True on the static site. */
export const exported = site !== null;

/**
 * Resolves with any answer, a refusal included. Rejects with HostAway or HostBroken.
 * @type {(intent: object, file?: Uint8Array) => Promise<any>}
 */
export const send = (site ?? server).send;

/**
 * Does its best to deliver an intent while the page goes away.
 * @type {(intent: object) => void}
 */
export const sendLast = (site ?? server).sendLast;

/**
 * The screen that a tap would lead to, to paint at its release; null if it must wait for its answer.
 * The server's answers are quick enough without.
 * @type {(intent: object) => Promise<any>}
 */
export const foresee = site?.foresee ?? (async () => null);

/**
 * Keeps an intent whose result is on show, so that the next visit plays it if this one ends first.
 * Call it with null once that is answered. False if it could not be kept, and so must not be shown.
 * @type {(intent: object | null) => boolean}
 */
export const keepShown = site?.keepShown ?? (() => false);

/**
 * A contents page to draw while Python starts, or null where there is no wait.
 * @type {() => any}
 */
export const early = site?.early ?? (() => null);
