// Keeps the state whose turn it is in view, in a tree that is larger than its box.

const box = /** @type {HTMLElement} */ (document.getElementById("tree"));

document.addEventListener("frame", () => {
  const card = box.querySelector("g[data-frames]:not([hidden]) .current")?.getBoundingClientRect();
  const view = box.getBoundingClientRect();
  if (!card) return box.scrollTo(0, 0);
  // Left of the middle, since the states that it finds appear on its right.
  box.scrollBy(card.right - view.left - view.width * 0.45, card.top + card.height / 2 - view.top - view.height / 2);
});

// SVG has no sticky position, so the headings are moved down by as much as has scrolled away.
box.addEventListener("scroll", () => {
  const scale = box.querySelector("svg")?.getScreenCTM()?.a ?? 1;
  box.style.setProperty("--scrolled", `${box.scrollTop / scale}px`);
});
