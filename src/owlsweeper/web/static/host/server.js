/** Python on this computer, behind the loopback server. */

import { HostAway } from "./errors.js";

/** Longer than any intent takes, so that only a suspended server runs out of it. */
const PATIENCE = 60_000;

/**
 * @param {object} intent
 * @param {Uint8Array} [file]
 */
export async function send(intent, file) {
  const text = JSON.stringify(intent);
  try {
    const response = await fetch(file ? "upload" : "intent", {
      method: "POST",
      headers: { "Content-Type": file ? "application/octet-stream" : "application/json" },
      body: file ? new Blob([text, "\n", /** @type {BlobPart} */ (file)]) : text,
      signal: AbortSignal.timeout(PATIENCE),
    });
    return await response.json();
  } catch (cause) {
    throw new HostAway("The server does not answer.", { cause });
  }
}
