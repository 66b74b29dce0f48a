import "./arranging.js";
import "./connection.js";
import "./dialogs.js";
import "./page.js";
