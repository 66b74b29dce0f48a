// The table's script. It holds no rules: whatever it shows, the server has worked out and worded.
import "./page.js";
import "./dialogs.js";
import "./sheets.js";
import "./haste.js";
import "./choosing.js";
import "./gestures.js";
import "./keys.js";
import "./feed.js";
import "./clearing.js";
import "./headline.js";
import "./alerts.js";
import "./explain.js";
import "./edge-marks.js";
import "./tabs.js";
import "./tips.js";
import "./coach.js";
import { emit } from "./dom.js";

emit("redrawn", { moved: false });
