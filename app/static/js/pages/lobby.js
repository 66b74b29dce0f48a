import "../map/board-layout.js";
import "../lib/forms.js";
import { game, mySeats } from "../lib/connection.js";
import "../lib/dialogs.js";
import "../lib/local-time.js";
import { on } from "../lib/dom.js";
import { post } from "../lib/requests.js";
import "../lib/uploads.js";

on("board-moved", (move) => post("/boards/move", move));

// The home page links to the variants, so their section is opened for whoever follows that link.
if (location.hash === "#variants") document.querySelector("#variants").open = true;

// A lobby that its player has looked into is no longer offered to them as the next game.
if (mySeats()) navigator.sendBeacon(`${game}/seen`);
