// A board's page in the workshop.
import { onClick } from "../lib/dom.js";
import "../workshop/autosave.js";
import "../workshop/painting.js";
import { returnToPlace } from "../workshop/same-place.js";

onClick("#as-at-the-table", (toggle) =>
  toggle.setAttribute("aria-checked", toggle.getAttribute("aria-checked") !== "true"),
);
returnToPlace();
