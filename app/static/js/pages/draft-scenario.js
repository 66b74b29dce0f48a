// A scenario's page in the workshop. Its boards are moved as in the lobby.
import { $, emit, on } from "../lib/dom.js";
import "../map/board-layout.js";
import "../workshop/autosave.js";
import { returnToPlace } from "../workshop/same-place.js";
import { save } from "../workshop/saving.js";

on("board-moved", (move) => save($("#field-layout").dataset.moves, move));
on("draft-saved", () => emit("redrawn"));
returnToPlace();
