/**
 * Python's memory just after start-up, kept so that later visits need not start it again.
 * No save is read from it, and the game plays without it, so every failure here is passed over.
 */

import { committed, open, result, within } from "./database.js";

const STORE = "snapshot";
const PATIENCE = 5000;
/** In bytes. Memory never shrinks, so one taken after opening a huge file would slow every start. */
const LARGEST = 60_000_000;
/** The length of a stored page of memory, in words of four bytes. */
const PAGE = 1024;

/** A snapshot suits only this export, and this browser, whose features Python has probed. */
const KEY = `${new URL(import.meta.url).pathname} ${navigator.userAgent}`;

/**
 * @param {string} name
 * @returns {Promise<Uint8Array | undefined>}
 */
export async function loadSnapshot(name) {
  try {
    const database = await open(name, STORE, PATIENCE);
    const request = database.transaction(STORE).objectStore(STORE).get(KEY);
    database.close();
    return unpacked(await within(PATIENCE, result(request)));
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {() => ArrayBuffer} take Called at once.
 */
export async function keepSnapshot(name, take) {
  try {
    const snapshot = take();
    if (snapshot.byteLength > LARGEST) return;
    // It must never take the room that the saves need.
    const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
    if (quota - usage < 3 * snapshot.byteLength) return;
    const database = await open(name, STORE, PATIENCE);
    const transaction = database.transaction(STORE, "readwrite");
    transaction.objectStore(STORE).clear();
    transaction.objectStore(STORE).put(packed(snapshot), KEY);
    database.close();
    await committed(transaction);
  } catch {}
}

/**
 * Over half of the memory is zeros, so only the other pages are stored. The words are: the length of
 * the whole, then each page after its place, and last a checksum, because to run damaged memory can
 * crash the whole tab, on every visit.
 * @param {ArrayBuffer} snapshot
 */
function packed(snapshot) {
  const words = new Int32Array(snapshot);
  const places = [];
  for (let at = 0; at < words.length; at++) {
    if (words[at] === 0) continue;
    places.push(at);
    at += PAGE - 1;
  }
  const stored = new Int32Array(1 + places.length * (1 + PAGE) + 1);
  stored[0] = words.length;
  places.forEach((place, index) => {
    const at = 1 + index * (1 + PAGE);
    stored[at] = place;
    stored.set(words.subarray(place, place + PAGE), at + 1);
  });
  stored[stored.length - 1] = checksum(stored.subarray(0, -1));
  return stored.buffer;
}

/** @param {ArrayBuffer | undefined} buffer */
function unpacked(buffer) {
  if (!buffer) return undefined;
  const stored = new Int32Array(buffer);
  if (checksum(stored.subarray(0, -1)) !== stored.at(-1)) return undefined;
  // The last page may hang over the end.
  const words = new Int32Array(stored[0] + PAGE);
  for (let at = 1; at < stored.length - 1; at += 1 + PAGE) {
    words.set(stored.subarray(at + 1, at + 1 + PAGE), stored[at]);
  }
  return new Uint8Array(words.buffer, 0, stored[0] * words.BYTES_PER_ELEMENT);
}

/**
 * FNV-1a, a word at a time. `crypto.subtle` is missing on plain http.
 * @param {Int32Array} words
 */
function checksum(words) {
  let sum = 0x811c9dc5;
  for (let at = 0; at < words.length; at++) sum = Math.imul(sum ^ words[at], 0x01000193);
  return sum;
}
