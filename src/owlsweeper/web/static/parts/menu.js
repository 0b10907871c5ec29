// Menus, which open at once and stay open while answers come and go.

import { clamp } from "../board/layout.js";
import { control, differs, setLabelled } from "./actions.js";
import { controls, make, setAttribute } from "./dom.js";

/** @import { Action, Menu } from "../protocol.js" */

/** The least room between a menu and the edge of the screen. */
const GAP = 6;
const ROLES = { check: "menuitemcheckbox", radio: "menuitemradio", plain: "menuitem" };

/** @type {{ button: HTMLElement, list: HTMLElement } | null} */
let opened = null;

/**
 * @param {Element} parent
 * @param {(Menu | Action)[]} items
 */
export function setMenus(parent, items) {
  if (!differs(parent, items)) return;
  setLabelled(parent, items, (item, old) =>
    "groups" in item ? menu(item, old) : control(item, old),
  );
}

/** @returns {boolean} whether one was open */
export function closeMenu() {
  if (!opened) return false;
  const { button, list } = opened;
  opened = null;
  if (list.contains(document.activeElement)) button.focus();
  list.hidden = true;
  button.setAttribute("aria-expanded", "false");
  return button.isConnected;
}

/**
 * @param {Menu} view
 * @param {Element} [old]
 */
function menu({ label, groups }, old) {
  const element = old?.matches(".menu") ? old : emptyMenu(label);
  const rows = groups
    .filter((group) => group.length)
    .flatMap((group, at) => (at ? [{ label: `rule ${at}`, rule: true }, ...group] : group));
  setLabelled(element.children[1], rows, (row, kept) => {
    if ("rule" in row) return kept ?? make("hr");
    const item = control(row, kept);
    setAttribute(item, "role", ROLES[row.kind ?? (row.on === undefined ? "plain" : "check")]);
    setAttribute(item, "aria-checked", row.kind ? Boolean(row.on) : row.on);
    item.removeAttribute("aria-pressed");
    item.tabIndex = -1;
    return item;
  });
  return element;
}

/** @param {string} label */
function emptyMenu(label) {
  const button = make(
    "button",
    { class: "action", type: "button", "aria-haspopup": "menu", "aria-expanded": false },
    label,
  );
  const list = make("div", { role: "menu", "aria-label": label, hidden: "" });
  const element = make("div", { class: "menu" }, button, list);

  function open() {
    closeMenu();
    opened = { button, list };
    list.hidden = false;
    button.setAttribute("aria-expanded", "true");
    position(list, button);
    controls(list)[0]?.focus();
  }

  button.addEventListener("click", () => (opened?.button === button ? closeMenu() : open()));
  list.addEventListener("click", closeMenu);
  element.addEventListener("keydown", (event) => {
    if (opened?.list === list) navigate(event, element, list);
  });
  return element;
}

/**
 * Places the menu below its button, else above, else beside, and always wholly on the screen.
 * @param {HTMLElement} list
 * @param {HTMLElement} button
 */
function position(list, button) {
  const { offsetWidth: width, offsetHeight: height } = list;
  const { left, top, right, bottom } = button.getBoundingClientRect();
  const [mostX, mostY] = [innerWidth - GAP - width, innerHeight - GAP - height];
  let [x, y] = [left < innerWidth / 2 ? left : right - width, bottom];
  if (y > mostY) y = top - GAP - height;
  if (y < GAP) [x, y] = [right + GAP <= mostX ? right + GAP : x, top];
  list.style.left = `${clamp(x, GAP, mostX)}px`;
  list.style.top = `${clamp(y, GAP, mostY)}px`;
}

/**
 * @param {KeyboardEvent} event
 * @param {Element} element
 * @param {HTMLElement} list
 */
function navigate(event, element, list) {
  const { key } = event;
  const items = controls(list);
  const at = items.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  /** @type {Record<string, number | undefined>} */
  const moves = {
    ArrowDown: (at + 1) % items.length,
    ArrowUp: Math.max(at, 0) - 1,
    Home: 0,
    End: -1,
  };
  const move = moves[key];
  if (key === "Tab") return void closeMenu();
  if (move !== undefined) items.at(move)?.focus();
  else if (key === "Escape") closeMenu();
  else if (key === " " && at >= 0) items[at].click();
  else if (key === "ArrowLeft") openBeside(element.previousElementSibling);
  else if (key === "ArrowRight") openBeside(element.nextElementSibling);
  else return;
  event.preventDefault();
}

/** @param {Element | null} neighbour */
function openBeside(neighbour) {
  if (neighbour?.matches(".menu")) neighbour.querySelector("button")?.click();
}

addEventListener("click", (event) => {
  if (opened && !event.composedPath().includes(opened.button)) closeMenu();
});
addEventListener("resize", () => opened && position(opened.list, opened.button));
