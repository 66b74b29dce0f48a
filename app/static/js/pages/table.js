// The table's script. It holds no rules: whatever it shows, the server has worked out and worded.
import "../lib/local-time.js";
import "../lib/dialogs.js";
import "../lib/patching.js";
import "../table/sheets.js";
import { guardDoubleTaps } from "../lib/double-tap-guard.js";
import "../table/choosing.js";
import "../map/gestures.js";
import "../table/shortcuts.js";
import "../table/feed.js";
import "../lib/forms.js";
import "../table/headline.js";
import "../table/alerts.js";
import "../table/explain.js";
import "../table/held-payoffs.js";
import "../table/pointing.js";
import "../map/edge-marks.js";
import "../map/city-life.js";
import "../map/construction.js";
import "../map/flags.js";
import "../table/tabs.js";
import "../table/scrolling.js";
import "../table/moments.js";
import "../table/seen.js";
import "../table/next-game.js";
import "../table/tips.js";
import "../table/coach.js";
import "../table/brief.js";
import { emit } from "../lib/dom.js";

emit("redrawn", { moved: false });

guardDoubleTaps('#build, #confirm, button[data-move], #prompt button[hx-post$="/swap"]');
