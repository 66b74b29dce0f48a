// A card's form. It saves a card that exists as it is changed, and adds new ones in a run.
import "../workshop/card-form/keys.js";
import { saveAsChanged } from "../workshop/card-form/changes.js";
import { form, isNew } from "../workshop/card-form/fields.js";
import { enterRun } from "../workshop/card-form/run.js";

form.addEventListener("submit", (event) => event.preventDefault());
if (!form.querySelector(".sections").disabled) (isNew ? enterRun : saveAsChanged)();
