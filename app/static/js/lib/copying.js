import { $, onClick } from "./dom.js";

const DONE_LABEL_TIME = 2_000;

onClick("[data-copy]", async (button) => {
  const field = $("input", button.parentElement);
  field.select();
  // On plain HTTP, as in a home network, there is no `navigator.clipboard`, only the older `execCommand`.
  const copied = await (navigator.clipboard?.writeText(field.value) ?? Promise.reject()).then(
    () => true,
    () => document.execCommand("copy"),
  );
  const label = $("span", button);
  const usual = label.textContent;
  if (!copied || usual === button.dataset.done) return;
  label.textContent = button.dataset.done;
  setTimeout(() => label.replaceChildren(usual), DONE_LABEL_TIME);
});

// Only a page over HTTPS can open the device's own list of apps to share with. Closing that list counts as a failure.
document.documentElement.classList.toggle("can-share", "share" in navigator);
onClick("[data-share]", (button) => navigator.share({ url: $("input", button.parentElement).value }).catch(() => {}));
