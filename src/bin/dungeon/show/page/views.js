// Makes the views of the map, with their row and column numbers, and aims them. There is one of the
// whole map; or one that follows the two; or, while they are too far apart, one that follows each.
//
// It hears of the "route" once and then of each "frame", and sends "views" when it makes new ones.

/** @typedef {[x: number, y: number]} Point In cells. */
/** @typedef {{element: HTMLElement, size: number[], corner: number[], follows: number[]}} View */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const holder = byId("views");
const follow = /** @type {HTMLInputElement} */ (byId("follow"));
const template = /** @type {HTMLTemplateElement} */ (byId("view"));
/** Like every pair here, across and then down. */
const mapSize = [holder.dataset.cols, holder.dataset.rows].map(Number);
const AXES = [0, 1];

// These are in rem.
const RULERS = [1.6, 1.1];
const GAP = 0.5;
const CLOSE_CELL = { least: 1.75, most: 3.5 };
/** With smaller cells in the whole map, following is offered; and with still smaller, chosen. */
const OFFERED_BELOW = 1.25;
const CHOSEN_BELOW = 0.7;
const NUMBERS_APART = [1.5, 0.8];

/** A view moves when someone that it follows has fewer cells than this between them and its edge. */
const MARGIN = 2;
/** The two share a view if they stay close for so many more frames, so that it does not flicker. */
const STEADY_FRAMES = 6;

/** @type {View[]} */
let views = [];
/** @type {Point[][]} Where the two stand in each frame. */
let route = [];
let frame = 0;

const rem = () => parseFloat(getComputedStyle(document.documentElement).fontSize);

/**
 * What is left for the map in each view, in rem.
 * @param {number} [splitAxis] along which two views share the stage
 */
function room(splitAxis) {
  const stage = [holder.clientWidth / rem(), holder.clientHeight / rem()];
  return AXES.map((axis) => (axis === splitAxis ? (stage[axis] - GAP) / 2 : stage[axis]) - RULERS[axis]);
}

/** @param {number[]} space */
const cellsFilling = (space) => AXES.map((axis) => space[axis] / mapSize[axis]);
const wholeMapCell = () => Math.min(...cellsFilling(room()));

/**
 * A thin map gets larger cells, as far as its short side fits.
 * @param {number} [splitAxis]
 */
function closeUp(splitAxis) {
  const space = room(splitAxis);
  const cell = Math.max(CLOSE_CELL.least, Math.min(CLOSE_CELL.most, Math.max(...cellsFilling(space))));
  const size = AXES.map((axis) => Math.max(1, Math.min(mapSize[axis], Math.floor(space[axis] / cell + 1e-6))));
  // How many cells it shows along its shorter side, of those sides that cut the map.
  const reach = Math.min(...AXES.map((axis) => (size[axis] < mapSize[axis] ? size[axis] : Infinity)));
  return { cell, size, reach, splitAxis };
}

/**
 * How many cells it takes to hold both, in this frame and the next few.
 * @param {number} axis
 */
function span(axis) {
  const ahead = route.slice(frame, frame + STEADY_FRAMES + 1);
  const gaps = ahead.map(([one, other]) => Math.abs(Math.floor(one[axis]) - Math.floor(other[axis])));
  return Math.max(...gaps) + 1;
}

function chooseLayout() {
  if (!follow.checked) return { cell: wholeMapCell(), size: mapSize, splitAxis: undefined };
  const single = closeUp();
  const holdsBoth = AXES.every((axis) => single.size[axis] >= Math.min(mapSize[axis], span(axis) + 2 * MARGIN));
  if (holdsBoth) return single;
  const [abreast, stacked] = AXES.map(closeUp);
  return abreast.reach >= stacked.reach ? abreast : stacked;
}

function layOut() {
  byId("follow-label").hidden = wholeMapCell() >= OFFERED_BELOW && !follow.checked;
  const { cell, size, splitAxis } = chooseLayout();
  views = (splitAxis === undefined ? [[0, 1]] : [[0], [1]]).map((follows) => {
    const element = /** @type {HTMLElement} */ (template.content.firstElementChild?.cloneNode(true));
    return { element, size, corner: [NaN, NaN], follows };
  });
  holder.replaceChildren(...views.map((view) => view.element));
  holder.style.flexDirection = splitAxis === 1 ? "column" : "row";
  holder.style.setProperty("--cell", `${cell}rem`);
  holder.classList.toggle("far", cell < CHOSEN_BELOW);
  views.forEach(aim);
  document.dispatchEvent(new CustomEvent("views", { detail: cell }));
}

/**
 * The first column or row in view. It stays for as long as it can, since a map that slides at
 * every step is hard to read.
 * @param {View} view
 * @param {number} axis
 */
function firstInView({ size, corner, follows }, axis) {
  const cells = follows.map((person) => Math.floor(route[frame][person][axis]));
  const [least, most] = [Math.min(...cells), Math.max(...cells)];
  if (least - MARGIN >= corner[axis] && most + MARGIN < corner[axis] + size[axis]) return corner[axis];
  const centred = Math.round((least + most + 1 - size[axis]) / 2);
  return Math.max(0, Math.min(mapSize[axis] - size[axis], centred));
}

/** @param {View} view */
function aim(view) {
  const corner = AXES.map((axis) => firstInView(view, axis));
  if (AXES.every((axis) => corner[axis] === view.corner[axis])) return;
  view.corner = corner;
  for (const layer of view.element.querySelectorAll("svg")) {
    layer.setAttribute("viewBox", [...corner, ...view.size].join(" "));
  }
  const cell = parseFloat(holder.style.getPropertyValue("--cell"));
  for (const axis of AXES) {
    const every = [1, 2, 5, 10, 20, 50].find((it) => it * cell >= NUMBERS_APART[axis]) ?? 100;
    const numbers = Array.from({ length: view.size[axis] }, (_, index) => corner[axis] + index + 1);
    const spans = numbers.map((number) => `<span>${number % Math.min(every, mapSize[axis]) === 0 ? number : ""}</span>`);
    view.element.children[axis].innerHTML = spans.join("");
  }
}

document.addEventListener("route", (event) => {
  route = /** @type {CustomEvent} */ (event).detail;
  follow.checked = wholeMapCell() < CHOSEN_BELOW;
  layOut();
  new ResizeObserver(layOut).observe(holder);
});
document.addEventListener("frame", (event) => {
  frame = /** @type {CustomEvent} */ (event).detail;
  const wanted = chooseLayout().splitAxis === undefined ? 1 : 2;
  if (wanted === views.length) views.forEach(aim);
  else layOut();
});
follow.addEventListener("change", layOut);
