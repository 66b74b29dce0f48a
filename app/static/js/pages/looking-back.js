// Saves the postcard as a PNG. The browser draws it, because the browser has fonts for names in any script.
import "./away-from-table.js";
import "../lib/copying.js";
import { $, onClick } from "../lib/dom.js";

const SCALE = 2;

onClick("#save-png", async (button) => {
  const picture = $("#postcard");
  await picture.decode();
  const [width, height] = ["width", "height"].map((side) => SCALE * picture.getAttribute(side));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d").drawImage(picture, 0, 0, width, height);
  canvas.toBlob((png) => {
    const href = URL.createObjectURL(png);
    Object.assign(document.createElement("a"), { href, download: `${button.dataset.name}.png` }).click();
  });
});
