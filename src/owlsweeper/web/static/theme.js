// A classic script in the head, so that the theme is set before anything is painted.
{
  const KEY = "owlsweeper-theme";
  const PAPER = { light: "#f4efe3", dark: "#151a23" };
  const deviceIsDark = matchMedia("(prefers-color-scheme: dark)");
  let chosen = "device";

  const apply = () => {
    const dark = chosen === "dark" || (chosen !== "light" && deviceIsDark.matches);
    const theme = dark ? "dark" : "light";
    if (document.documentElement.dataset.theme === theme) return;
    document.documentElement.dataset.theme = theme;
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", PAPER[theme]);
    dispatchEvent(new Event("palette-changed"));
  };

  addEventListener("theme-chosen", (event) => {
    const theme = /** @type {CustomEvent<string>} */ (event).detail;
    if (theme === chosen) return;
    chosen = theme;
    apply();
    try {
      localStorage.setItem(KEY, chosen);
    } catch {
      // With storage blocked, the theme still comes with every answer.
    }
  });
  deviceIsDark.addEventListener("change", apply);

  try {
    chosen = localStorage.getItem(KEY) ?? chosen;
  } catch {
    // As above.
  }
  apply();
}
