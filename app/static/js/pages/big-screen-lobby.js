import "../lib/connection.js";
import "../lib/wake-lock.js";
