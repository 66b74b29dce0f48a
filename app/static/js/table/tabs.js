// The tabs that the table has on a small screen, and the button that holds the map's tools there.
import { $, $$, on, onClick, press } from "../lib/dom.js";

function showTab(name) {
  if (document.body.dataset.tab === name) return;
  document.body.dataset.tab = name;
  $("main").scrollTo(0, 0);
  for (const tab of $$(".tabs button")) press(tab, tab.dataset.tab === name);
}

onClick("button[data-tab]", (tab) => showTab(tab.dataset.tab));
on("show-map", () => showTab("cards"));
on("show-chat", () => {
  showTab("chat");
  $("#chat input").focus();
});
on("redrawn", () => {
  const { milestone } = $("#status").dataset;
  if ($("#milestone-count").textContent !== milestone) $("#milestone-count").textContent = milestone;
});

document.addEventListener("click", ({ target }) => {
  const toggle = $("#show-map-tools");
  const wasOpen = toggle.getAttribute("aria-expanded") === "true";
  const isOpen = toggle.contains(target) ? !wasOpen : wasOpen && Boolean(target.closest(".map-tools"));
  toggle.setAttribute("aria-expanded", isOpen);
});
