// The owl and the few icons, in the page's own inks.

import { circle, makeSvg } from "./dom.js";

/** Each icon is its size, then a path for each class in base.css or playback.css. */
const ICONS = {
  owl: {
    size: "64 72",
    plumage: "M10 5l11 8q11-4 22 0l11-8q3 12 1 21 5 26-13 37H22Q4 52 9 26 7 17 10 5z",
    pale: `M19 42q13-7 26 0 1 14-6 20H25q-7-6-6-20z${circle(10, 22, 26)}${circle(10, 42, 26)}`,
    pupils: circle(4, 23.5, 27) + circle(4, 40.5, 27),
    red: "M28.5 33h7L32 41z",
    feathers:
      "M24 46l2.5 2.5L29 46m6 0l2.5 2.5L40 46m-10.5 5l2.5 2.5 2.5-2.5M25 55l2 2 2-2m6 0l2 2 2-2",
    line: "M26 63v5m12-5v5M4 68h56",
  },
  flag: { size: "24 24", red: "M8 3l13 5.5L8 14z", line: "M8 3v18m-4 0h8" },
  fit: { size: "24 24", line: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5" },
  closer: { size: "24 24", line: `${circle(6.5, 10.5, 10.5)}M15.5 15.5L20 20M8 10.5h5M10.5 8v5` },
  close: { size: "24 24", line: "M6 6l12 12M18 6L6 18" },
  warning: { size: "24 24", line: "M12 3l10 18H2zM12 10v5m0 2.8v.2" },
  before: { size: "24 24", line: "M15 6l-6 6 6 6" },
  last: { size: "24 24", line: "M7 6l6 6-6 6M17 6v12" },
  after: { size: "24 24", line: "M9 6l6 6-6 6" },
  start: { size: "24 24", solid: "M7 4l14 8-14 8z" },
  halt: { size: "24 24", solid: "M6 4h4v16H6zM14 4h4v16h-4z" },
  arrow: { size: "20 28", ground: "M1 1v20l5-4.5 4 9.5 4-1.8-4-9.2h7z" },
  mistake: { size: "24 24", ground: "M2 2h20v20H2z", line: "M8 8l8 8m0-8l-8 8" },
  guess: {
    size: "24 24",
    ground: circle(11, 12, 12),
    line: "M8.5 9.5a3.5 3.5 0 1 1 5.3 3q-1.8 1-1.8 2m0 3.3v.2",
  },
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const { size, ...paths } = ICONS[name];
  return makeSvg(
    "svg",
    { class: `artwork ${name}`, viewBox: `0 0 ${size}`, "aria-hidden": true },
    ...Object.entries(paths).map(([name, d]) => makeSvg("path", { class: name, d })),
  );
}
