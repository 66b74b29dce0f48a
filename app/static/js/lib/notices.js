// Why something was not done. A notice stays until it is dismissed, or an act that the player begins after it succeeds.
import { $, on, onClick } from "./dom.js";

const notice = $("#notice");

export function showNotice(text = notice.dataset.unsent) {
  const box = $("#notice-form").content.cloneNode(true);
  $("span", box).textContent = text;
  notice.replaceChildren(box);
}

/** Call it as a request is sent. It returns a function that shows what the answer has to say. */
export function awaitAnswer(isAct) {
  const earlier = notice.firstElementChild;
  return (status, text) => {
    // A proxy's error page is no notice of ours.
    const told = text.includes('id="notice"') && $("#notice", new DOMParser().parseFromString(text, "text/html"));
    if (told) notice.replaceChildren(...told.childNodes);
    else if (status >= 400) showNotice();
    else if (isAct) earlier?.remove();
    return Boolean(told) || status >= 400;
  };
}

onClick("[data-dismiss]", () => notice.replaceChildren());

on("htmx:before:request", ({ ctx }) => {
  ctx.showAnswer = awaitAnswer(ctx.request.method === "POST");
});

// htmx would drop the answer if a push has removed the button that asked, so the notice is not left to it.
on("htmx:after:request", ({ ctx }) => {
  if (ctx.showAnswer(ctx.response.status, ctx.text)) Object.assign(ctx, { swap: "none", text: "" });
});

on("htmx:error", ({ ctx }) => ctx?.request && showNotice());
