// Files that arrive unasked: pasted, dropped, or shared by another app. Wherever the player is, each
// goes to the form of Open a board, as if it had been chosen there.

import { request } from "./actions.js";
import { preferred } from "./files.js";
import { showMessage } from "./notices.js";

/** @type {import("../protocol.js").Command} */
const OPEN = { do: "dialog", name: "open" };
const LOST = "The shared picture did not arrive. Choose it here instead.";

const openForm = () => document.querySelector("dialog[open] form[data-takes-files]");

export function watchIncoming() {
  addEventListener("paste", (event) => {
    const { clipboardData, target } = event;
    const brought = preferred(clipboardData?.files[0], clipboardData?.getData("text/plain") ?? "");
    const typing = target instanceof Element && target.matches("textarea, [type=number]");
    if (typeof brought === "string" && (typing || !brought || !openForm())) return;
    event.preventDefault();
    deliver(brought);
  });
  const holdsFiles = (/** @type {DragEvent} */ event) =>
    event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => holdsFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    deliver(file);
  });
  if (location.search === "?shared") void deliverShared();
  // Earlier releases left the latest picture's whole file in this cache.
  globalThis.caches?.delete(`owlsweeper pictures ${new URL(".", location.href)}`).catch(() => {});
}

/** offline/sw.js is holding the file, and has sent the browser here. */
async function deliverShared() {
  history.replaceState(null, "", location.pathname + location.hash);
  const response = await fetch("shared-picture").catch(() => null);
  if (response?.status === 200) deliver(await response.blob());
  else request(document.body, { command: OPEN, answered: () => showMessage(LOST) });
}

/** @param {Blob | string} brought */
function deliver(brought) {
  const hand = () => openForm()?.dispatchEvent(new CustomEvent("brought", { detail: brought }));
  if (openForm()) hand();
  else request(document.body, { command: OPEN, answered: hand });
}
