// Why something was not done. A notice stays until it is dismissed, or the player's next act succeeds.
import { $, on, onClick } from "./dom.js";

const notice = $("#notice");

export function showNotice(text = notice.dataset.unsent) {
  const box = $("#notice-form").content.cloneNode(true);
  $("span", box).textContent = text;
  notice.replaceChildren(box);
}

onClick("[data-dismiss]", () => notice.replaceChildren());

on("htmx:after:request", ({ ctx }) => {
  if (ctx.response.status >= 400) {
    // The reply is the notice alone, which must not empty the request's own target.
    ctx.swap = "none";
    // A proxy's error page is no notice of ours.
    if (!ctx.text.includes('id="notice"')) showNotice();
  } else if (ctx.request.method === "POST") notice.replaceChildren();
});

on("htmx:error", ({ ctx }) => ctx?.request && showNotice());
