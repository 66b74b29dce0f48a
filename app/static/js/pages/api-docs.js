import { $ } from "../lib/dom.js";

window.SwaggerUIBundle({ domNode: $("#docs"), url: $("#docs").dataset.url, validatorUrl: null });
