import "./arranging.js";
import "./clearing.js";
import "./connection.js";
import "./dialogs.js";
import "./page.js";
import "./uploads.js";

// The home page's link to the variants ends here.
if (location.hash === "#variants") document.querySelector("#variants").open = true;
