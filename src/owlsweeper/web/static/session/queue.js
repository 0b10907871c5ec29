// Intents go to Python one at a time and in order, each with the revision of the last answer.

import { HostAway, keepShown, send, sendLast } from "../host/host.js";
import { Foresight } from "./foresight.js";
import { keepPendingTime, pendingTime } from "./pending_time.js";
import { today } from "./today.js";

/** @import { Answer, BoardScreen, Progress, Command } from "../protocol.js" */

/**
 * @typedef {Command & { at: string, id: string, today: string, elapsed?: number, revision?: string }} Intent
 *
 * @typedef {object} Job
 * @property {Intent} intent
 * @property {Uint8Array} [file]
 * @property {(answer: Answer) => void} [answered]
 * @property {boolean} [inDialog] whether it was asked for from inside a dialog
 * @property {boolean} [stepped] whether it shows a place that follows on from the last
 * @property {boolean} [foreseen] whether its result was painted ahead of its answer
 *
 * @typedef {object} Listener
 * @property {(job: Job, answer: Answer) => void} answered
 * @property {(job: Job, screen: BoardScreen) => void} foreseen
 * @property {(busy: boolean) => void} busy
 * @property {(away: boolean) => void} away
 * @property {(error: unknown) => void} broken
 */

const RETRY = 500;

/**
 * @param {string} at
 * @param {Command & { elapsed?: number }} command
 * @returns {Intent}
 */
export function intentAt(at, command) {
  // Unlike randomUUID, this works on a plain http address too.
  const words = [...crypto.getRandomValues(new Uint32Array(3))];
  return { ...command, at, id: words.map((word) => word.toString(36)).join(""), today: today() };
}

export class Queue {
  /** The first has been sent. @type {Job[]} */
  jobs = [];
  /** @type {Map<string, string>} */
  #revisions = new Map();
  /** @type {Progress | null} */
  #progress = null;
  #stopping = false;
  #sending = false;
  #foresight = new Foresight();
  /** The tap of a press that began while others were unanswered. @type {Intent | null} */
  #expected = null;

  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
  }

  get working() {
    return this.#progress !== null;
  }

  /** Send again whatever rests were unanswered when the page was last here. */
  resume() {
    for (const intent of pendingTime()) this.push({ intent });
  }

  /** @param {Job} job */
  push(job) {
    this.#expected = null;
    this.jobs.push(job);
    if (job.intent.do === "rest") keepPendingTime(this.#rests());
    if (!this.#sending) void this.#drain();
  }

  /**
   * A press has begun, and this will be its intent if it ends as a tap.
   * @param {Intent} intent
   */
  expect(intent) {
    this.#expected = this.#sending ? intent : null;
    if (!this.#sending)
      this.#foresight.ask({ ...intent, revision: this.#revisions.get(intent.at) });
  }

  stopJob() {
    this.#stopping = this.working;
  }

  /** As the page goes away. Only the first, since Python knows only its last intent for a repeat. */
  flush() {
    const [first] = this.#rests();
    if (first) sendLast(first);
  }

  #rests() {
    const rests = this.jobs.filter(({ intent }) => intent.do === "rest");
    return rests.map(({ intent }) => this.#stamped(intent));
  }

  /** @param {Intent} intent */
  #stamped(intent) {
    if (intent.elapsed === undefined) return intent;
    return { revision: this.#revisions.get(intent.at), ...intent };
  }

  async #drain() {
    this.#sending = true;
    this.listener.busy(true);
    try {
      while (this.jobs.length) {
        const [job] = this.jobs;
        const answer = await this.#deliver(job);
        this.jobs.shift();
        if (job.foreseen) keepShown(null);
        this.#settle(job, answer);
        this.listener.answered(job, answer);
      }
    } catch (error) {
      this.jobs = [];
      this.listener.broken(error);
    }
    this.#sending = false;
    this.listener.busy(false);
    if (this.#expected) this.expect(this.#expected);
  }

  /** @param {Job} job */
  async #deliver(job) {
    if (this.#stopping && this.#progress) {
      job.intent = intentAt(job.intent.at, this.#progress.stop.command ?? { do: "stop" });
      this.#dropBehind(job);
    }
    const intent = this.#stamped(job.intent);
    this.#foresight.take(intent)?.then((screen) => {
      if (!screen || this.jobs[0] !== job || !keepShown(intent)) return;
      job.foreseen = true;
      this.listener.foreseen(job, screen);
    });
    for (;;) {
      try {
        /** @type {Answer} */
        const answer = await send(intent, job.file);
        this.listener.away(false);
        return answer;
      } catch (error) {
        if (!(error instanceof HostAway)) throw error;
        this.listener.away(true);
        await new Promise((resolve) => setTimeout(resolve, RETRY));
      }
    }
  }

  /**
   * Forget the moves queued behind this one: they were made on a board that is no longer there.
   * @param {Job} job
   */
  #dropBehind(job) {
    const kept = (/** @type {Intent} */ { at, do: wanted }) =>
      at !== job.intent.at || wanted === "show" || wanted === "rest";
    this.jobs = this.jobs.filter((other) => other === job || kept(other.intent));
  }

  /**
   * A look that finds a new revision has found another tab's work. The moves queued behind it were
   * made without seeing that, so they keep the old revision, and Python refuses them in words.
   * @param {Job} job
   * @param {BoardScreen} screen
   */
  #noteRevision({ intent: answered }, { place, revision }) {
    const looked = answered.do === "show" || answered.do === "rest";
    if (looked && revision !== this.#revisions.get(place)) {
      for (const job of this.jobs) {
        if (job.intent.at === place) job.intent = this.#stamped(job.intent);
      }
    }
    this.#revisions.set(place, revision);
  }

  /**
   * @param {Job} job
   * @param {Answer} answer
   */
  #settle(job, { screen, stale, progress }) {
    const { at } = job.intent;
    if (screen?.kind === "board") this.#noteRevision(job, screen);
    if (stale || (screen && screen.place !== at)) this.#dropBehind(job);
    if (job.intent.do === "rest") keepPendingTime(this.#rests());
    this.#progress = progress ?? null;
    if (!progress) this.#stopping = false;
    else {
      const intent = intentAt(screen?.place ?? at, { ...progress.carry_on, elapsed: 0 });
      this.jobs.unshift({ ...job, intent, file: undefined });
    }
  }
}
