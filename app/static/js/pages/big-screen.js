// The script of a game on a big screen. It only shows, and sends nothing but heartbeats.
import "../lib/connection.js";
import "../lib/wake-lock.js";
import "../lib/patching.js";
import "../map/camera.js";
import "../map/city-life.js";
import "../map/construction.js";
import "../map/flags.js";
import "../table/payoffs.js";
import "../table/moments.js";
import "../big-screen/held-tile.js";
import "../big-screen/headline.js";
import "../big-screen/fitting.js";
import { emit } from "../lib/dom.js";

emit("redrawn", { moved: false });
