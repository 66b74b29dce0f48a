// `data-saves` names a path below the draft's address. Such a form is saved as a field changes, and such a button posts
// its name and value.
import { onClick } from "../lib/dom.js";
import { save } from "./saving.js";

// The latest change of each form that is still on its way.
const sending = new WeakMap();

async function saveForm(form) {
  if (!form.reportValidity()) return;
  // An answer to an earlier change must not put its values back into the fields.
  form.setAttribute("hx-morph-skip", "");
  const sent = save(form.dataset.saves, new FormData(form));
  sending.set(form, sent);
  await sent;
  if (sending.get(form) === sent) form.removeAttribute("hx-morph-skip");
}

document.addEventListener("change", ({ target }) => target.form?.dataset.saves && saveForm(target.form));
document.addEventListener("submit", (event) => {
  if (!event.target.dataset.saves) return;
  event.preventDefault();
  saveForm(event.target);
});

onClick("button[data-saves]", ({ dataset, name, value }) => save(dataset.saves, name ? { [name]: value } : {}));
