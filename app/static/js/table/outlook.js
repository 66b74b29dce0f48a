// A plan, or a choice of staff, brings its own forecast, which is shown in place of the table's.
import { $ } from "../lib/dom.js";

const shown = new Map();

/** Shows the forecast that this panel holds now, if it holds one, and removes the one that it held before. */
export function showForecastOf(panel) {
  shown.get(panel)?.remove();
  shown.set(panel, panel.hidden ? null : $("template", panel)?.content.firstElementChild);
  if (shown.get(panel)) $("#forecast").after(shown.get(panel));
}
