// `data-saves` names a path below the draft's address. Such a form is saved as a field changes, and such a button posts
// its name and value.
import { $, onClick } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { save } from "./saving.js";

// The latest change of each form that is still on its way.
const sending = new WeakMap();

// The tab keeps what was typed for a board or a scenario until it is saved, so that it outlasts a reload.
const details = $("#details");
const storageKey = () => `${location.pathname.replace(/\d+$/, "")}typed/${$("#field-id")?.value}`;
let keptAs = storageKey();
let typed = recall(keptAs, "sessionStorage") ?? {};

function keep(values) {
  typed = values;
  remember(keptAs, typed, "sessionStorage");
}

async function saveForm(form) {
  if (!form.reportValidity()) return;
  // An answer to an earlier change must not put its values back into the fields.
  form.setAttribute("hx-morph-skip", "");
  const sent = save(form.dataset.saves, new FormData(form));
  sending.set(form, sent);
  const isSaved = (await sent) !== null;
  if (sending.get(form) !== sent) return;
  form.removeAttribute("hx-morph-skip");
  if (!isSaved || form !== details) return;
  keep({});
  keptAs = storageKey();
}

document.addEventListener("change", ({ target }) => target.form?.dataset.saves && saveForm(target.form));
document.addEventListener("submit", (event) => {
  if (!event.target.dataset.saves) return;
  event.preventDefault();
  saveForm(event.target);
});

onClick("button[data-saves]", ({ dataset, name, value }) => save(dataset.saves, name ? { [name]: value } : {}));

details?.addEventListener("change", ({ target }) => {
  if (target.matches("#field-name, #field-cost") && target.validity.valid)
    keep({ ...typed, [target.id]: target.value });
});
if (Object.keys(typed).length) {
  for (const [id, value] of Object.entries(typed)) document.getElementById(id).value = value;
  saveForm(details);
  keep({});
}
