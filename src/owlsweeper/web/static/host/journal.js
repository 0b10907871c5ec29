/**
 * The journal: what Python could not save, kept in localStorage so that it outlives the page.
 *
 * Each page writes under a key of its own, and holds a Web Lock of that name while it is open. A
 * journal whose lock is free was left by a page that has closed or reloaded. The next page to come
 * into use inherits it, and Python merges it into that page's own.
 */

/** Milliseconds to wait for a lock, since a reloaded page may let go of its own a moment late. */
const LOCK_PATIENCE = 1000;

/** @typedef {Record<string, string>} Journals Their texts by key. Only Python reads a text. */

export class Journal {
  survivesReload = true;
  /** Empty when nothing waits. */
  #text = "";
  /** Those that Python has yet to take over. @type {Journals} */
  #inherited = {};
  /** Keys that may go once this page's own journal is written. @type {string[]} */
  #takenOver = [];
  #prefix;
  #key;
  #deliver;

  /**
   * @param {string} home
   * @param {(journals: Journals) => void} deliver Hands inherited journals to the worker.
   */
  constructor(home, deliver) {
    this.#prefix = `owlsweeper unsaved ${home} `;
    this.#key = this.#prefix + crypto.getRandomValues(new Uint32Array(2)).join("-");
    this.#deliver = deliver;
    this.#inherit();
    document.addEventListener("visibilitychange", () => document.hidden || this.#inherit());
    addEventListener("beforeunload", (event) => this.survivesReload || event.preventDefault());
  }

  /** @returns {Journals} All that a new worker must take over, this page's own first. */
  get all() {
    return this.#text ? { [this.#key]: this.#text, ...this.#inherited } : this.#inherited;
  }

  /**
   * @param {string} text
   * @param {string[]} takenOver The keys of journals that `text`, or else the store, now includes.
   */
  write(text, takenOver) {
    for (const key of takenOver) delete this.#inherited[key];
    this.#takenOver.push(...takenOver.filter((key) => key !== this.#key));
    const before = this.#text;
    this.#text = text;
    if (!(text || before || this.#takenOver.length)) return;
    if (text && !before) hold(this.#key, () => {});
    try {
      if (text) localStorage.setItem(this.#key, text);
      else localStorage.removeItem(this.#key);
      for (const key of this.#takenOver.splice(0)) localStorage.removeItem(key);
      this.survivesReload = true;
      // The store works again, so it can also take the moves of pages that closed meanwhile.
      if (before && !text) this.#inherit();
    } catch {
      this.survivesReload = !text;
    }
  }

  #inherit() {
    for (const key of storedKeys()) {
      // The second release's key is the prefix without its last space.
      if (!`${key} `.startsWith(this.#prefix) || key === this.#key) continue;
      hold(key, () => {
        const text = localStorage.getItem(key);
        if (!text) return;
        this.#inherited[key] = text;
        this.#deliver({ [key]: text });
      });
    }
  }
}

/**
 * Takes a lock for as long as this page is open, unless another page has it.
 * @param {string} name
 * @param {() => void} onTaken
 */
function hold(name, onTaken) {
  // Plain http has no locks. A journal may then be merged twice, which adds no game twice.
  if (!navigator.locks) return queueMicrotask(onTaken);
  const signal = AbortSignal.timeout(LOCK_PATIENCE);
  navigator.locks.request(name, { signal }, () => new Promise(onTaken)).catch(() => {});
}

/** None where the browser blocks storage. */
function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}
