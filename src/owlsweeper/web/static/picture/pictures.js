// The pictures that positions were read from. The page holds their pixels in memory, and never keeps
// a file, with its EXIF. The one on the screen waits out a reload in the tab's sessionStorage.

/**
 * @typedef {object} Picture
 * @property {string} name
 * @property {HTMLCanvasElement} canvas upright, on white, and shrunk as it is for Python
 */

const STORED = `owlsweeper picture ${location.pathname}`;
/** As JPEG of this quality the largest picture fits sessionStorage, and can still be read. */
const QUALITY = 0.95;
/** No browser's canvas is sure to be longer. */
const LONGEST_SIDE = 16384;

/** Firefox and Brave may add this much noise to a colour, which does the reader no harm. */
const HARMLESS_NOISE = 16;

/** The oldest first. @type {Map<string, Promise<Picture | null>>} */
const held = new Map();
/** The newest, until a position shows that it held a board. */
let unread = "";

/**
 * Rejects if the browser cannot decode the file.
 * @param {string} name
 * @param {Blob} file
 * @param {number} mostPixels
 */
export async function openPicture(name, file, mostPixels) {
  const bitmap = await createImageBitmap(file);
  const picture = { name, canvas: canvasOf(bitmap, mostPixels) };
  bitmap.close();
  // One that held no board must not displace the one in the editor, which stays for Undo.
  held.delete(unread);
  for (const other of [...held.keys()].slice(0, -1)) held.delete(other);
  held.set(name, Promise.resolve(picture));
  unread = name;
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
 * A position on the screen was read from this picture, so it is the last to be let go.
 * @param {string} name
 */
export function usePicture(name) {
  const found = findPicture(name);
  if (name === unread) unread = "";
  held.delete(name);
  held.set(name, found);
  return found;
}

/**
 * Keep this picture's pixels through a reload, or with null keep none.
 * @param {Picture | null} picture
 */
export function storePicture(picture) {
  try {
    sessionStorage.removeItem(STORED);
    if (!picture) return;
    const pixels = picture.canvas.toDataURL("image/jpeg", QUALITY);
    sessionStorage.setItem(STORED, `${picture.name} ${pixels}`);
  } catch {
    // Storage is full or forbidden. The position does without its picture after a reload.
  }
}

/** @param {string} name */
async function restored(name) {
  const [stored, src] = sessionStorage.getItem(STORED)?.split(" ") ?? [];
  if (stored !== name) return null;
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return { name, canvas: canvasOf(image, Number.POSITIVE_INFINITY) };
}

/**
 * Whether a known colour reads back as another, as under Firefox's privacy.resistFingerprinting.
 * That setting also takes ImageDecoder and VideoFrame away, so there is no other way to the pixels.
 */
export function scramblesPixels() {
  const context = contextOf(document.createElement("canvas"));
  const colour = [40, 120, 200, 255];
  context.fillStyle = `rgb(${colour.slice(0, 3)})`;
  context.fillRect(0, 0, 8, 8);
  const { data } = context.getImageData(0, 0, 8, 8);
  return data.some((value, at) => Math.abs(value - colour[at % 4]) > HARMLESS_NOISE);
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

/**
 * @param {ImageBitmap | HTMLImageElement} bitmap
 * @param {number} mostPixels
 */
function canvasOf(bitmap, mostPixels) {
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
  return canvas;
}

/** @param {HTMLCanvasElement} canvas */
function contextOf(canvas) {
  const context = canvas.getContext("2d", { willReadFrequently: true });
  return /** @type {CanvasRenderingContext2D} */ (context);
}
