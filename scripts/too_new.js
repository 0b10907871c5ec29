/**
 * What the oldest supported browsers lack, by MDN's compatibility data, as ESLint's selectors.
 *
 * The language's own library is left to `tsc`, whose `lib` is es2023. ESLint knows no types, so a
 * method is known by its name alone, and one-word names such as `reset` are too common to judge.
 */

import { createRequire } from "node:module";

const { api, css } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Pyodide needs Safari 16.4 and Chrome 112, and the styles need Firefox 121 for `:has()`. */
const OLDEST = { safari: "16.4", safari_ios: "16.4", chrome: "112", firefox: "121" };

const BROWSERS = Object.entries(OLDEST).map((browser) => browser.join(" "));
const NEWER = `is missing from one of ${BROWSERS.join(", ")} (docs/guide/hosting.md, Browsers)`;

/** `thing.method?.()` and `thing.member?.more` do no harm where they are missing. */
const UNGUARDED = ":not([optional=true] > .callee, [optional=true] > .object)";

/** @param {string[]} harmless The names of features that the page is usable without. */
export function tooNewInStyles(harmless) {
  // Whoever writes a vendor's prefix knows that it is for one engine.
  const matters = (name) => !harmless.includes(name) && !name.startsWith("-");
  const lacking = (...groups) => oneOf(groups.flatMap(missing).filter(matters));
  const { properties, selectors, types } = css;
  const functions = lacking(types, types.color, types.image, types["easing-function"]);
  const pseudo = ":matches(PseudoClassSelector, PseudoElementSelector)";
  const declared = (name) => `Declaration[property="${name}"]`;
  const unprefixed = (name) =>
    `Block:not(:has(> ${declared(`-webkit-${name}`)})) > ${declared(name)}`;
  const newValue = (name) =>
    `${declared(name)} > Value > Identifier[name=${lacking(properties[name])}]`;
  return [
    refuse("Nesting", "Rule :matches(Rule, Atrule)"),
    refuse("This at-rule", `Atrule[name=${lacking(css["at-rules"])}]`),
    refuse("This selector", `${pseudo}[name=${lacking(selectors)}]`),
    refuse("This function", `Function[name=${functions}]`),
    refuse("This unit", `Dimension[unit=${lacking(types.length)}]`),
    ...missing(properties)
      .filter(matters)
      .map((name) =>
        isSupported(properties[name], "-webkit-")
          ? refuse(`With no -webkit-${name} beside it, this`, unprefixed(name))
          : refuse("This property", declared(name)),
      ),
    ...present(properties)
      .filter((name) => matters(name) && missing(properties[name]).length > 0)
      .map((name) => refuse("This value", newValue(name))),
  ];
}

export function tooNewInScripts() {
  const interfaces = Object.entries(api).filter(([, members]) => isSupported(members));
  const supported = new Set(interfaces.flatMap(([, members]) => present(members)));
  const members = interfaces
    .flatMap(([, members]) => missing(members))
    .filter((name) => /^[a-z]+[A-Z]/.test(name) && !supported.has(name));
  const ofObject = (object, names) =>
    `MemberExpression[object.name="${object}"][property.name=${oneOf(names)}]${UNGUARDED}`;
  const statics = interfaces.flatMap(([name, members]) => {
    const names = missing(members).flatMap((member) => /^(.+)_static$/.exec(member)?.[1] ?? []);
    return names.length > 0 ? [ofObject(name, names)] : [];
  });
  return [
    `MemberExpression[property.name=${oneOf(members)}]${UNGUARDED}`,
    ofObject("navigator", missing(api.Navigator)),
    ofObject("document", missing(api.Document)),
    ...statics,
  ].map((selector) => refuse("This member", selector));
}

export function tooNewGlobals() {
  const names = new Set([...missing(api), ...missing(api.Window)]);
  return [...names].map((name) => ({ name, message: `It ${NEWER}.` }));
}

/** Whether every browser on the list has it with no flag to set, plainly or with `prefix`. */
function isSupported({ __compat }, prefix = "") {
  return Object.entries(OLDEST).every(([browser, oldest]) =>
    [__compat.support[browser]].flat().some((support) => {
      const added = Number.parseFloat(`${support.version_added}`.replace("≤", ""));
      const named = !support.alternative_name && (support.prefix ?? prefix) === prefix;
      const removed = Number.parseFloat(support.version_removed);
      return named && !support.flags && added <= Number(oldest) && !(removed <= Number(oldest));
    }),
  );
}

function features(group) {
  return Object.keys(group).filter((name) => group[name].__compat);
}

function present(group) {
  return features(group).filter((name) => isSupported(group[name]));
}

function missing(group) {
  return features(group).filter((name) => !isSupported(group[name]));
}

function oneOf(names) {
  return `/^(${[...new Set(names)].join("|")})$/`;
}

function refuse(what, selector) {
  return { selector, message: `${what} ${NEWER}.` };
}
