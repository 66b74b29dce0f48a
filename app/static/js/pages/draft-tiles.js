// The tile supply in the workshop. After a shape is added, its form is ready for the next.
import { $ } from "../lib/dom.js";
import "../workshop/autosave.js";
import { returnToPlace } from "../workshop/same-place.js";
import { save } from "../workshop/saving.js";
import "../workshop/shape-grid.js";

const form = $("#new-shape");
let isAdding = false;

form?.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (isAdding) return;
  isAdding = true;
  const answer = await save("/tiles/add", new FormData(form));
  isAdding = false;
  if (answer === null) return;
  form.reset();
  form.elements.shape.value = "";
  form.elements.shape.dispatchEvent(new Event("change"));
  $('[tabindex="0"]', form).focus();
});
returnToPlace();
