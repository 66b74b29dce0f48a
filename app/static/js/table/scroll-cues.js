// Shows "More" at the foot of a box that scrolls, for as long as the box's end is out of view.
import { $$ } from "../lib/dom.js";

const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries)
    target.previousElementSibling.classList.toggle("has-more", !isIntersecting);
});

for (const end of $$(".scroll-end")) observer.observe(end);
