/** Python in this browser, on the exported site. */

import { today } from "../session/today.js";
import { Engine } from "./engine.js";

/** The export writes this into the page. */
const marker = document.querySelector("meta[name=owlsweeper-site]")?.getAttribute("content");

/** Everything stored is named after it, so sites that share an origin stay apart. */
const home = new URL(".", location.href).pathname;

/** The names of the intents that are kept until they are answered. */
const [SHOWN, LAST] = ["shown intent", "last intent"];

/** Spares a run of taps a write each. */
let contentsForgotten = false;

export const site = marker ? openSite(JSON.parse(marker)) : null;

/** @param {{python: string, contents: object}} baked */
function openSite({ python, contents }) {
  const engine = new Engine(
    { python: new URL(python, location.href).href, home },
    rememberContents,
  );
  const offline = once(goOffline);
  const device = {
    persisted: true,
    standalone:
      matchMedia("(display-mode: standalone)").matches ||
      Reflect.get(navigator, "standalone") === true,
    // An iPad calls itself a Mac.
    ios: /iPhone|iPad|Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 0,
  };
  const notePersistence = async () => {
    device.persisted = (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
  };
  const persist = once(() => navigator.storage?.persist?.().then(notePersistence, () => {}));
  void notePersistence();

  /**
   * @param {{do?: string}} intent
   * @param {Uint8Array} [file]
   */
  async function send(intent, file) {
    // Not only at the start: the tab that showed it may have closed since.
    if (intent.do === "show") sendAgain(SHOWN);
    const answer = await engine.send({ ...intent, device }, file);
    offline();
    // Firefox asks the player, so not before there is a game to keep.
    if (answer.screen?.status === "playing") persist();
    return answer;
  }

  /**
   * The worker ends with the page, so the intent is also kept for the next visit.
   * @param {object} intent
   */
  function sendLast(intent, name = LAST) {
    remember(name, intent);
    engine.send(intent).then(
      () => remember(name, null),
      () => {},
    );
  }

  /** @param {string} name of an intent that a page may have left unanswered */
  function sendAgain(name) {
    const unanswered = recall(name);
    if (unanswered) sendLast(unanswered, name);
  }

  /** No page at all is better than one whose entries will move or mislead. */
  function early() {
    const kept = recall("contents");
    if (!kept) return contents;
    if (kept.from !== import.meta.url || !kept.answer) return null;
    const undated = (/** @type {string} */ name, /** @type {unknown} */ value) =>
      name === "dateline" || name === "detail" ? "" : value;
    return JSON.parse(kept.answer, kept.today === today() ? undefined : undated);
  }

  sendAgain(LAST);
  return {
    send,
    sendLast,
    early,
    foresee: (/** @type {object} */ intent) => engine.foresee(intent),
    keepShown: (/** @type {object | null} */ intent) => remember(SHOWN, intent),
  };
}

/** @param {string | undefined} answer */
function rememberContents(answer) {
  if (!answer && contentsForgotten) return;
  contentsForgotten = !answer;
  remember("contents", { from: import.meta.url, today: today(), answer });
}

/** It waits for the first answer, so that filling the cache does not slow Python's start. */
async function goOffline() {
  try {
    const registration = await navigator.serviceWorker.register("sw.js");
    // An installed game may stay open for weeks.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && navigator.onLine) registration.update().catch(() => {});
    });
  } catch {
    // Plain http and some private windows have no service worker. The game plays online.
  }
}

/** @param {() => unknown} action */
function once(action) {
  let done = false;
  return () => {
    if (!done) action();
    done = true;
  };
}

/**
 * @param {string} name
 * @param {object | null} value
 * @returns {boolean} false if storage is blocked or full
 */
function remember(name, value) {
  try {
    localStorage.setItem(`owlsweeper ${name} ${home}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} name */
function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`owlsweeper ${name} ${home}`) ?? "null");
  } catch {
    return null;
  }
}
