/** The page's way to Python, wherever it runs. Intents and answers are defined in app/protocol/. */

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
 * The screen that a tap would lead to, to paint at its release; null if it must wait for its answer.
 * The server answers quickly enough to need none.
 * @type {(intent: object) => Promise<any>}
 */
export const foresee = site?.foresee ?? (async () => null);

/**
 * A contents page to draw while Python starts, or null where there is no wait.
 * @type {() => any}
 */
export const early = site?.early ?? (() => null);
