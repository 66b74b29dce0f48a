// Shows a commission's brief once in each browser, unless the game is over.
import { game } from "../lib/connection.js";
import { openDialog } from "../lib/dialogs.js";
import { $ } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";

const brief = $("#commission");

if (brief && !recall(`brief ${game}`) && !$(".prompt.over")) {
  openDialog(brief.id);
  brief.addEventListener("close", () => remember(`brief ${game}`, "read"));
}
