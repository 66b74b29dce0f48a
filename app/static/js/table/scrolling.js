// Shows "More" at the foot of a box that scrolls, for as long as the box's end is out of view.
// It also remembers which boxes are scrolled, because asking a box after a push would lay the page out early.
import { $, $$ } from "../lib/dom.js";

const scrolled = new Set();

const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries)
    target.previousElementSibling.classList.toggle("has-more", !isIntersecting);
});

for (const { parentElement: box } of $$(".scroll-end")) {
  observer.observe($(":scope > .scroll-end", box));
  box.addEventListener("scroll", () => (box.scrollTop ? scrolled.add(box) : scrolled.delete(box)));
}

export const mayHideSome = (box) => scrolled.has(box) || $(":scope > .has-more", box) !== null;

export function scrollToTop(box) {
  if (scrolled.has(box)) box.scrollTo(0, 0);
}
