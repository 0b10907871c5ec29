// The picture that was last opened. It stays on the page, and is no part of the saves: its file
// waits out a reload in the browser's cache, where there is one.

/**
 * @typedef {object} Picture
 * @property {string} name
 * @property {HTMLCanvasElement} canvas upright, on white, and shrunk as it is for Python
 */

const HOME = new URL(".", location.href).href;
/** offline/sw.js puts a shared file in the same cache. */
const CACHE = `owlsweeper pictures ${HOME}`;
const KEPT = `${HOME}kept-picture`;
const SHARED = `${HOME}shared-picture`;
/** No browser's canvas is sure to be longer. */
const LONGEST_SIDE = 16384;

/** Each picture that is on its way to the editor, or in it. @type {Map<string, Promise<Picture | null>>} */
const held = new Map();
/** The file of the newest, until the editor shows it. @type {{ name: string, response: Response } | null} */
let unkept = null;

/**
 * Rejects if the browser cannot decode the file.
 * @param {string} name
 * @param {Blob} file
 * @param {number} mostPixels
 */
export async function openPicture(name, file, mostPixels) {
  const picture = { name, canvas: await decoded(file, mostPixels) };
  // One that held no board must not displace the one in the editor.
  if (unkept) held.delete(unkept.name);
  held.set(name, Promise.resolve(picture));
  const headers = { "Picture-Name": name, "Most-Pixels": String(mostPixels) };
  unkept = { name, response: new Response(file, { headers }) };
  return picture;
}

/**
 * Null if it has gone.
 * @param {string} name
 */
export function findPicture(name) {
  const found = held.get(name) ?? restored(name).catch(() => null);
  held.set(name, found);
  return found;
}

/**
 * From now on this is the one that outlasts a reload.
 * @param {string} name
 */
export function keepPicture(name) {
  if (unkept?.name !== name) return;
  const { response } = unkept;
  unkept = null;
  // The one before stays in memory, for Undo.
  for (const other of [...held.keys()].slice(0, -2)) if (other !== name) held.delete(other);
  cache()
    .then((opened) => opened.put(KEPT, response))
    .catch(() => {});
}

/** The file that another app has just shared, if it arrived. */
export async function takeShared() {
  try {
    const opened = await cache();
    const file = await (await opened.match(SHARED))?.blob();
    await opened.delete(SHARED);
    return file;
  } catch {
    return undefined;
  }
}

/**
 * The details and the file of an intent that carries a picture.
 * @param {Picture} picture
 */
export function pixelsOf({ canvas }) {
  const { width, height } = canvas;
  const { data } = contextOf(canvas).getImageData(0, 0, width, height);
  const file = new Uint8Array(3 * width * height);
  for (let from = 0, to = 0; to < file.length; from += 4, to += 3) {
    file[to] = data[from];
    file[to + 1] = data[from + 1];
    file[to + 2] = data[from + 2];
  }
  return { size: { width, height }, file };
}

/** Rejects on a plain http address, and in some private windows. */
const cache = async () => caches.open(CACHE);

/** @param {string} name */
async function restored(name) {
  const response = await (await cache()).match(KEPT);
  if (response?.headers.get("Picture-Name") !== name) return null;
  const mostPixels = Number(response.headers.get("Most-Pixels"));
  return { name, canvas: await decoded(await response.blob(), mostPixels) };
}

/**
 * @param {Blob} file
 * @param {number} mostPixels
 */
async function decoded(file, mostPixels) {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(
    1,
    Math.sqrt(mostPixels / (bitmap.width * bitmap.height)),
    LONGEST_SIDE / Math.max(bitmap.width, bitmap.height),
  );
  const [width, height] = [bitmap.width, bitmap.height].map((side) =>
    Math.max(1, Math.floor(side * scale)),
  );
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = contextOf(canvas);
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  // eslint-disable-next-line no-restricted-syntax -- a browser without it only shrinks more coarsely
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return canvas;
}

/** @param {HTMLCanvasElement} canvas */
function contextOf(canvas) {
  const context = canvas.getContext("2d", { willReadFrequently: true });
  return /** @type {CanvasRenderingContext2D} */ (context);
}
