// The player's own date.

/** A sleeping device runs no timers, so the date is polled, this many milliseconds apart. */
const POLL = 1000;

export function today() {
  const now = new Date();
  const padded = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return `${now.getFullYear()}-${padded(now.getMonth() + 1)}-${padded(now.getDate())}`;
}

/** @param {() => void} listener */
export function atMidnight(listener) {
  let date = today();
  setInterval(() => {
    if (date === today()) return;
    date = today();
    listener();
  }, POLL);
}
