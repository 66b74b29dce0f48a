// Notices tell the player why something was not done.
// A notice stays until it is dismissed, or until an action that the player began after it succeeds.
import { $, on, onClick } from "./dom.js";

const notice = $("#notice");

export function showNotice(text = notice.dataset.unsent) {
  const box = $("#notice-form").content.cloneNode(true);
  $("span", box).textContent = text;
  notice.replaceChildren(box);
}

/**
 * Call this when a request is sent. Pass the answer to the function that it returns, which shows any notice and returns
 * whether there was one.
 */
export function awaitAnswer(isAct) {
  const earlier = notice.firstElementChild;
  return (status, text) => {
    // An error page from a proxy holds no notice, so the general one is shown instead.
    const answerNotice =
      text.includes('id="notice"') && $("#notice", new DOMParser().parseFromString(text, "text/html"));
    if (answerNotice) notice.replaceChildren(...answerNotice.childNodes);
    else if (status >= 400) showNotice();
    else if (isAct) earlier?.remove();
    return Boolean(answerNotice) || status >= 400;
  };
}

onClick("[data-dismiss]", () => notice.replaceChildren());

on("htmx:before:request", ({ ctx }) => {
  ctx.showAnswer = awaitAnswer(ctx.request.method === "POST");
});

// htmx drops an answer if a push has removed the button that sent the request, so the notice is shown here instead.
on("htmx:after:request", ({ ctx }) => {
  if (ctx.showAnswer(ctx.response.status, ctx.text)) Object.assign(ctx, { swap: "none", text: "" });
});

on("htmx:error", ({ ctx }) => ctx?.request && showNotice());
