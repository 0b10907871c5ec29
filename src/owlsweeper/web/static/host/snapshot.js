/**
 * Python's memory just after start-up, kept so that later visits need not start it again.
 * It holds no saves, and the game plays without it, so every failure here is passed over.
 */

import { committed, open, result, within } from "./database.js";

const STORE = "snapshot";
const PATIENCE = 5000;

/** Good for this export alone, and for this browser, whose features Python has probed. */
const KEY = `${new URL(import.meta.url).pathname} ${navigator.userAgent}`;

/**
 * @param {string} name
 * @returns {Promise<ArrayBuffer | undefined>}
 */
export async function loadSnapshot(name) {
  try {
    const database = await open(name, STORE, PATIENCE);
    const request = database.transaction(STORE).objectStore(STORE).get(KEY);
    database.close();
    return await within(PATIENCE, result(request));
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {() => ArrayBuffer} take Called at once, before any intent is played.
 */
export async function keepSnapshot(name, take) {
  try {
    const snapshot = take();
    // It must never take the room that the saves need.
    const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
    if (quota - usage < 3 * snapshot.byteLength) return;
    const database = await open(name, STORE, PATIENCE);
    const transaction = database.transaction(STORE, "readwrite");
    transaction.objectStore(STORE).clear();
    transaction.objectStore(STORE).put(snapshot, KEY);
    database.close();
    await committed(transaction);
  } catch {}
}
