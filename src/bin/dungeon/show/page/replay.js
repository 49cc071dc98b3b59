// Draws the recorded frames in each view. It knows no rule of the puzzle.

/** @typedef {[x: number, y: number]} Point In cells. */
/** @typedef {{points: Point[], arrows: number[], sentence: string}} Frame */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {{frames: Frame[], letters: string, arrows: string[], ring: string}} */
const { frames, letters, arrows, ring } = JSON.parse(String(byId("recording").textContent));
const PEOPLE = ["Paris", "Helen"];
const LETTERS_EACH_SIDE = 7;
/** After this many steps the trails cover the map, and are faded so that the two stand out. */
const CROWDED_AFTER = 60;
/** A token's radius is a share of a cell, but no less than some rem. */
const TOKEN = { share: 0.23, least: 0.55 };

const RING_AROUND_TOKENS = 1.25;

let frame = 0;
/** In cells. */
let radius = TOKEN.share;

/** Each person's stretches, once, with the first frame that has walked each. */
const stretches = PEOPLE.map((_, person) => {
  const firsts = new Map();
  for (let index = 1; index < frames.length; index++) {
    const ends = [index - 1, index].map((it) => frames[it].points[person].join(" ")).sort();
    const path = `M${ends[0]}L${ends[1]}`;
    if (ends[0] !== ends[1] && !firsts.has(path)) firsts.set(path, index);
  }
  return [...firsts];
});

/**
 * On a small scale the tokens are larger than cells. They then make way, so that both show.
 * @param {Point[]} points
 */
function sideBySide([one, other]) {
  const offset = [other[0] - one[0], other[1] - one[1]];
  const distance = Math.hypot(...offset);
  const push = Math.max(0, 2.1 * radius - distance) / distance / 2;
  return [one.map((it, axis) => it - push * offset[axis]), other.map((it, axis) => it + push * offset[axis])];
}

function marks() {
  const placed = frames[frame].arrows.map((arrow, person) => {
    const cell = frames[frame - 1].points[person].map(Math.floor);
    return `<g transform="translate(${cell})">${arrows[arrow]}</g>`;
  });
  return (frame === frames.length - 1 ? grownRing() : "") + placed.join("");
}

/** The ring grows with the tokens, so that it always holds them both. */
function grownRing() {
  const [one, other] = frames[frame].points;
  const middle = one.map((it, axis) => (it + other[axis]) / 2);
  const scale = (RING_AROUND_TOKENS * radius) / TOKEN.share;
  return `<g transform="translate(${middle}) scale(${scale}) translate(${middle.map((it) => -it)})">${ring}</g>`;
}

function draw() {
  /** @param {string} selector */
  const all = (selector) => /** @type {NodeListOf<SVGElement>} */ (byId("views").querySelectorAll(selector));
  for (const [person, [x, y]] of sideBySide(frames[frame].points).entries()) {
    for (const part of ["walked", "ahead"]) {
      const own = stretches[person].filter(([, first]) => first <= frame === (part === "walked"));
      const path = own.map(([stretch]) => stretch).join("");
      all(`.${part}.${PEOPLE[person]}`).forEach((trail) => trail.setAttribute("d", path));
    }
    all(`.actor.${PEOPLE[person]}`).forEach((actor) => (actor.style.transform = `translate(${x}px, ${y}px)`));
  }
  all(".marks").forEach((layer) => (layer.innerHTML = marks()));
}

/** The letters around this frame's. Those that the replay never gets to are struck out. */
function spell() {
  const [first, end] = [Math.max(0, frame - 1 - LETTERS_EACH_SIDE), frame + LETTERS_EACH_SIDE];
  const played = Math.min(end, frames.length - 1);
  const cuts = [first, Math.max(0, frame - 1), frame, played, end];
  const parts = cuts.slice(1).map((cut, index) => letters.slice(cuts[index], cut));
  if (first > 0) parts[0] = `…${parts[0]}`;
  if (end < letters.length) parts[played < end ? 3 : 2] += "…";
  parts.forEach((part, index) => (byId("letters").children[index].textContent = part));
}

document.addEventListener("views", (event) => {
  radius = Math.max(TOKEN.share, TOKEN.least / /** @type {CustomEvent} */ (event).detail);
  byId("views").style.setProperty("--radius", String(radius));
  draw();
});
document.addEventListener("frame", (event) => {
  frame = /** @type {CustomEvent} */ (event).detail;
  draw();
  spell();
  byId("views").classList.toggle("crowded", frame > CROWDED_AFTER);
  byId("sentence").textContent = frames[frame].sentence;
  for (const row of byId("pulls").children) {
    row.classList.toggle("current", row.getAttribute("data-walk") === letters[frame - 1]);
  }
});
document.dispatchEvent(new CustomEvent("route", { detail: frames.map((it) => it.points) }));
