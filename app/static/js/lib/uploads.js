// A browser cannot read a file that has changed since it was chosen. So the file field is emptied after each upload,
// and the button asks for the file again.
import { $, on } from "./dom.js";
import { showNotice } from "./notices.js";

const FILE = 'input[type="file"]';

on("htmx:finally:request", async ({ ctx }) => {
  const field = $(FILE, ctx.sourceElement);
  if (!field?.files.length || !ctx.request.body) return;
  const [file] = field.files;
  field.value = "";
  if (!ctx.response) await file.text().catch(() => showNotice(ctx.sourceElement.dataset.changed));
});

// The button of a form with no file opens the browser's chooser, and the file that is chosen is sent at once.
document.addEventListener("click", (event) => {
  const form = event.target.closest("button")?.form;
  const field = form && $(FILE, form);
  if (!field || field.files.length) return;
  event.preventDefault();
  field.addEventListener("change", () => form.requestSubmit(), { once: true });
  field.click();
});
