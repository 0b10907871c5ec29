// The outbox's copy in localStorage. Each tab has a key of its own, so none overwrites another.
// A tab cannot tell whether another is alive. It takes over the other's jobs by removing that key,
// and if the other does live, it finds its key gone and leaves those jobs to the taker.

/** @import { Job } from "./outbox.js" */

/** Part of every key, so that sites that share an origin stay apart. */
const HOME = new URL(".", location.href).pathname;

/** Earlier releases left a painted tap, or unreported time, as a bare intent under these names. */
const KEYS = /^owlsweeper (?:outbox \w+|last intent|shown intent) (.*)/;

/**
 * Whether another tab could play the job: it was made on a board, and needs no dialog or file.
 * @param {Job} job
 */
const isStorable = ({ phase, intent, file, answered, inDialog }) =>
  Boolean(phase || intent.left_by) && !(file || answered || inDialog);

export class OutboxStore {
  #key;
  /** The jobs that were last written. @type {Job[]} */
  #stored = [];

  /** @param {string} tab */
  constructor(tab) {
    this.#key = `owlsweeper outbox ${tab} ${HOME}`;
  }

  /** @param {Job} job */
  holds(job) {
    return this.#stored.includes(job);
  }

  /**
   * @param {Job[]} jobs
   * @returns {Job[]} the same, less any that another tab has taken over
   */
  save(jobs) {
    const taken = this.#stored.length > 0 && !attempt(() => localStorage.getItem(this.#key));
    const ours = taken ? jobs.filter((job) => !this.holds(job)) : jobs;
    const storable = ours.filter(isStorable);
    const text = JSON.stringify(storable.map(({ intent, phase }) => ({ intent, phase })));
    const write = () => localStorage.setItem(this.#key, text);
    this.#stored = storable.length && attempt(write) !== false ? storable : [];
    if (!this.#stored.length) attempt(() => localStorage.removeItem(this.#key));
    return ours;
  }

  /** @returns {Job[]} what other tabs have stored, each tab's in order */
  takeOthers() {
    const keys = attempt(() => Object.keys(localStorage)) || [];
    const others = keys.filter((key) => key !== this.#key && KEYS.exec(key)?.[1] === HOME);
    return others.sort().flatMap((key) => {
      const jobs = attempt(() => read(key)) || [];
      localStorage.removeItem(key);
      return jobs;
    });
  }
}

/**
 * @param {string} key
 * @returns {Job[]}
 */
function read(key) {
  const found = JSON.parse(localStorage.getItem(key) ?? "null") ?? [];
  /** @type {Job[]} */
  const jobs = Array.isArray(found) ? found : [{ intent: found }];
  return jobs.map(({ intent, phase }) => ({ intent: { left_by: key, ...intent }, phase }));
}

/**
 * @template Result
 * @param {() => Result} access
 * @returns {Result | false} false if storage is blocked or full, or holds nonsense
 */
function attempt(access) {
  try {
    return access();
  } catch {
    return false;
  }
}
