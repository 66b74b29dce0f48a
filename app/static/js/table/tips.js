// Shows tips during the first turn that is played in this browser.

import { $, $$, on, onClick } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { isOpen } from "../map/builder.js";

const box = $("#tips");
let isNew = !recall("tips seen");
let hasDrawn = false;

function finish() {
  isNew = false;
  remember("tips seen", true);
  box.hidden = true;
}

function showTip() {
  const { phase, mayAct } = $("#prompt").dataset;
  const moment = mayAct !== "1" ? null : isOpen() ? "placing" : phase;
  if (hasDrawn && phase !== "draw") finish();
  hasDrawn ||= moment === "draw";
  for (const tip of $$("[data-tip]", box)) tip.hidden = tip.dataset.tip !== moment;
  box.hidden = !isNew || !$("#coach").hidden || !$("[data-tip]:not([hidden])", box);
}

on("redrawn", showTip);
on("builder-changed", showTip);
onClick("#tips [data-hide]", finish);
