// This is a plain script, not a module, so that it runs before the page is drawn and the wrong theme never flashes.
(() => {
  const root = document.documentElement;
  try {
    root.dataset.theme = localStorage.getItem("theme") ?? "";
  } catch {
    // Storage is blocked, so the system's theme is used.
  }
  document.addEventListener("click", (event) => {
    if (!event.target.closest("[data-theme-switch]")) return;
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const next = (root.dataset.theme || system) === "dark" ? "light" : "dark";
    root.dataset.theme = next === system ? "" : next;
    try {
      localStorage.setItem("theme", root.dataset.theme);
    } catch {
      // Storage is blocked, so the choice lasts for this page only.
    }
  });
})();
