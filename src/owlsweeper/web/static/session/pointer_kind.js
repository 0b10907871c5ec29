// What the player is playing with, so that the owl can name its gestures.

/** @type {"touch" | "mouse" | "keys"} */
let kind = matchMedia("(pointer: coarse)").matches ? "touch" : "mouse";

addEventListener(
  "pointerdown",
  ({ pointerType }) => {
    kind = pointerType === "mouse" ? "mouse" : "touch";
  },
  true,
);
// A mouse player presses H and F2 too, so only the keys that move the focus count.
addEventListener(
  "keydown",
  ({ key }) => {
    if (/^(Arrow|Tab)/.test(key)) kind = "keys";
  },
  true,
);

export const pointerKind = () => kind;
