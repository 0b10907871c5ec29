// Feeds several files to Python, one in each intent. app/opening/batch.py says what becomes of them.

import { request } from "./actions.js";
import { ProgressDialog } from "./dialog.js";
import { showMessage } from "./notices.js";

/** @import { Answer, Command, Upload } from "../protocol.js" */
/** @import { Source } from "./files.js" */

/** @type {ProgressDialog | undefined} */
let progress;
let stopped = false;
/** Files that are dropped during a batch wait their turn. */
let queue = Promise.resolve();

/** @param {{ sources: Source[], upload: Upload }} several */
export function feed({ sources, upload: { limit } }) {
  queue = queue.then(() => feedAll(sources, limit));
}

/**
 * @param {Source[]} sources
 * @param {number} limit
 */
async function feedAll(sources, limit) {
  progress ??= new ProgressDialog(() => {
    stopped = true;
  });
  stopped = false;
  let { feed: next, error: refusal } = await ask({ do: "begin-batch", count: sources.length });
  for (const source of sources) {
    if (stopped || refusal || !next) break;
    progress.show(next);
    const { bytes, ...details } = await read(source, limit);
    const answer = await ask({ ...next.carry_on, ...details }, bytes);
    [next, refusal] = [answer.feed ?? next, answer.error];
  }
  progress.show(undefined);
  const end = next?.stop.command;
  const error = end ? (await ask({ ...end, ...(refusal && { refusal }) })).error : refusal;
  if (error) showMessage(error);
}

/**
 * A size with no bytes tells Python that the file is too large, or could not be read.
 * @param {Source} source
 * @param {number} limit
 */
async function read({ name, file }, limit) {
  try {
    const found = await file();
    const bytes = found.size > limit ? undefined : new Uint8Array(await found.arrayBuffer());
    return { name, size: found.size, bytes };
  } catch {
    return { name, size: 1, bytes: undefined };
  }
}

/**
 * @param {Command} command
 * @param {Uint8Array} [file]
 * @returns {Promise<Answer>}
 */
function ask(command, file) {
  return new Promise((answered) => request(document.body, { command, file, answered }));
}

/**
 * Every file in a dropped folder and in the folders within it.
 * @param {FileSystemEntry} entry
 * @returns {Promise<Source[]>}
 */
export async function sourcesIn(entry) {
  const name = entry.fullPath.slice(1);
  if (entry.isFile) {
    const found = /** @type {FileSystemFileEntry} */ (entry);
    return [{ name, file: () => new Promise((resolve, reject) => found.file(resolve, reject)) }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {Source[]} */
  const sources = [];
  try {
    // Each call gives at most a hundred entries, and none at the end.
    for (;;) {
      /** @type {FileSystemEntry[]} */
      const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
      if (!some.length) return sources;
      sources.push(...(await Promise.all(some.map(sourcesIn))).flat());
    }
  } catch (error) {
    return [...sources, { name, file: () => Promise.reject(error) }];
  }
}
