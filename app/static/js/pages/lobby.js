import "./board-layout.js";
import "../lib/forms.js";
import "../lib/connection.js";
import "../lib/dialogs.js";
import "../lib/local-time.js";
import "../lib/uploads.js";

// The home page links to the variants, so their section is opened for whoever follows that link.
if (location.hash === "#variants") document.querySelector("#variants").open = true;
