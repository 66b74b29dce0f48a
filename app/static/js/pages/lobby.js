import "./board-layout.js";
import "../lib/forms.js";
import "../lib/connection.js";
import "../lib/dialogs.js";
import "../lib/local-time.js";
import "../lib/uploads.js";

// The home page's link to the variants ends here.
if (location.hash === "#variants") document.querySelector("#variants").open = true;
