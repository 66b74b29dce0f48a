// Switches between the four tabs that the table has on a small screen.
import { $, $$, on, onClick, press } from "../lib/dom.js";

function showTab(name) {
  if (document.body.dataset.tab !== name) $("main").scrollTop = 0;
  document.body.dataset.tab = name;
  for (const tab of $$(".tabs button")) press(tab, tab.dataset.tab === name);
  $(`.tabs [data-tab="${name}"]`).classList.remove("unread");
}

onClick(".tabs button", (tab) => showTab(tab.dataset.tab));
on("show-map", () => showTab("city"));
on("show-chat", () => {
  showTab("chat");
  $("#chat input").focus();
});
on("chat-received", () =>
  $('.tabs [data-tab="chat"]').classList.toggle("unread", document.body.dataset.tab !== "chat"),
);
