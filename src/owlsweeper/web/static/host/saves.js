/** The saves in a browser. It only carries records: site/host.py decides what becomes of them. */

import { committed, open, PATIENCE, result, within } from "./database.js";

const STORE = "records";

/** Milliseconds to wait once the store has timed out, so that later taps are not kept waiting. */
const SHORT_PATIENCE = 200;

/**
 * @typedef {object} Fetched What this transaction has read so far.
 * @property {Record<string, string>} current Every record outside the archive.
 * @property {Record<string, string | null>} archive Null for a key that is not there.
 * @property {Record<string, boolean>} held Whether a key is there, for those only counted.
 * @property {boolean} whole Whether `archive` is all of it.
 *
 * @typedef {{read: string} | {count: string} | {whole: true}} Need
 * @typedef {Need | {writes: Record<string, string | null>}} Outcome
 */

export class Saves {
  /** Whether a damaged database has just been passed over for a new one. */
  setAside = false;
  /** @type {IDBDatabase | null} */
  #database = null;
  #patience = PATIENCE;
  #name;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  /**
   * Reads, plays and writes in one transaction, so that no other tab comes in between.
   * @param {string} archive The prefix of the keys that are fetched only when they are needed.
   * @param {(fetched: Fetched) => Outcome} play
   */
  async transact(archive, play) {
    /** @type {IDBTransaction | undefined} */
    let transaction;
    try {
      transaction = await this.#begin();
      await Promise.all([committed(transaction), this.#work(transaction, archive, play)]);
      this.#patience = PATIENCE;
    } catch (error) {
      if (error instanceof DOMException && error.name === "TimeoutError") {
        this.#patience = SHORT_PATIENCE;
      }
      abandon(transaction);
      this.#database?.close();
      this.#database = null;
      throw error;
    }
  }

  async #begin() {
    const begin = (/** @type {IDBDatabase} */ database) =>
      database.transaction(STORE, "readwrite", { durability: "strict" });
    try {
      if (this.#database) return begin(this.#database);
    } catch {
      // The browser has closed it: it was cleared or upgraded, or the tab slept.
    }
    this.#database = await this.#open();
    return begin(this.#database);
  }

  /** A database cannot be renamed, so a damaged one stays, and the next name is taken. */
  async #open() {
    for (let number = 1; ; number++) {
      const database = await open(`${this.#name} ${number}`, STORE, this.#patience);
      if (database.objectStoreNames.contains(STORE)) {
        this.setAside ||= database.fresh && number > 1;
        return database;
      }
      database.close();
    }
  }

  /**
   * @param {IDBTransaction} transaction
   * @param {string} archive
   * @param {(fetched: Fetched) => Outcome} play
   */
  async #work(transaction, archive, play) {
    const store = transaction.objectStore(STORE);
    const past = `${archive}\uffff`;
    const around = [IDBKeyRange.upperBound(archive, true), IDBKeyRange.lowerBound(past)];
    const parts = await within(this.#patience, Promise.all(around.map((r) => read(store, r))));
    /** @type {Fetched} */
    const fetched = { current: Object.assign({}, ...parts), archive: {}, held: {}, whole: false };
    let outcome = play(fetched);
    while (!("writes" in outcome)) {
      if ("count" in outcome) {
        fetched.held[outcome.count] = (await result(store.count(outcome.count))) > 0;
      } else if ("read" in outcome) {
        const found = await read(store, IDBKeyRange.only(outcome.read));
        fetched.archive[outcome.read] = found[outcome.read] ?? null;
      } else {
        Object.assign(fetched.archive, await read(store, IDBKeyRange.bound(archive, past)));
        fetched.whole = true;
      }
      outcome = play(fetched);
    }
    for (const [key, text] of Object.entries(outcome.writes)) {
      if (text === null) store.delete(key);
      else store.put(text, key);
    }
    // Left to itself, it would commit only after hearing back from the last write.
    transaction.commit();
  }
}

/**
 * Whatever is not text is passed on as text, for the app to set aside.
 * @param {IDBObjectStore} store
 * @param {IDBKeyRange} range
 * @returns {Promise<Record<string, string>>}
 */
async function read(store, range) {
  const [keys, values] = await Promise.all([
    result(store.getAllKeys(range)),
    result(store.getAll(range)),
  ]);
  const texts = values.map((value) =>
    typeof value === "string" ? value : `${JSON.stringify(value)}`,
  );
  return Object.fromEntries(keys.map((key, index) => [key, texts[index]]));
}

/** @param {IDBTransaction | undefined} transaction */
function abandon(transaction) {
  try {
    transaction?.abort();
  } catch {
    // It had ended already.
  }
}
