// Shows a marker at the map's edge for anything, such as a ping, that is out of view. Clicking the marker pans there.

import { $, $$, clamp, isShown, on } from "../lib/dom.js";
import { centreOn, map } from "./camera.js";

const marks = new Map();

function markFor(subject) {
  if (!marks.has(subject)) {
    const button = Object.assign(document.createElement("button"), { type: "button" });
    button.append($("#ping .icon").cloneNode(true), document.createElement("span"));
    button.addEventListener("click", () => centreOn(subject));
    $("#edge-marks").append(button);
    marks.set(subject, button);
  }
  return marks.get(subject);
}

function draw() {
  const view = map.getBoundingClientRect();
  const outside = new Set();
  for (const subject of $$("[data-mark]", map).filter(isShown)) {
    const box = subject.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2 - view.x, box.y + box.height / 2 - view.y];
    if (x >= 0 && y >= 0 && x <= view.width && y <= view.height) continue;
    outside.add(subject);
    const mark = markFor(subject);
    $("span", mark).textContent = subject.dataset.mark;
    mark.style.left = `${clamp(x - mark.offsetWidth / 2, 4, view.width - mark.offsetWidth - 4)}px`;
    mark.style.top = `${clamp(y - mark.offsetHeight / 2, 4, view.height - mark.offsetHeight - 4)}px`;
  }
  for (const [subject, mark] of marks) {
    if (outside.has(subject)) continue;
    mark.remove();
    marks.delete(subject);
  }
}

const drawSoon = () => requestAnimationFrame(draw);
on("view-changed", drawSoon);
on("redrawn", drawSoon);
