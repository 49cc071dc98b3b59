// Plays the recorded frames. It knows no rule of the puzzle.

/** @typedef {[row: number, column: number]} Cell */
/** @typedef {{paris: Cell, helen: Cell, walk: number | null, sentence: string}} Frame */

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
  return found;
}

/** @type {Frame[]} */
const frames = JSON.parse(element("frames", HTMLScriptElement).text);
const last = frames.length - 1;
const stage = element("stage", HTMLElement);
const map = element("map", SVGSVGElement);
const actors = element("actors", SVGSVGElement);
const sentence = element("sentence", HTMLElement);
const slider = element("slider", HTMLInputElement);
const zoom = element("zoom", HTMLInputElement);
const speed = element("speed", HTMLSelectElement);
const play = element("play", HTMLButtonElement);
const back = element("back", HTMLButtonElement);
const forward = element("forward", HTMLButtonElement);
const wholeMap = map.getAttribute("viewBox") ?? "";
const closeUp = stage.dataset.closeUp ?? wholeMap;

const TAIL_STEPS = 12;
/** Each keeps to one side of a cell, as the trails do, so that neither hides the other. */
const LANES = /** @type {const} */ ([["paris", 0.33], ["helen", 0.67]]);

let step = 0;
/** @type {number | undefined} */
let timer;

/** @param {number} target */
function show(target) {
  const next = Math.max(0, Math.min(last, target));
  const glide = Math.abs(next - step) === 1 ? Math.min(0.3, 1 / Number(speed.value)) : 0;
  actors.style.setProperty("--glide", `${glide}s`);
  step = next;
  const recent = frames.slice(Math.max(0, step - TAIL_STEPS), step + 1);
  for (const [person, lane] of LANES) {
    const points = recent.map((frame) => [frame[person][1] + lane, frame[person][0] + lane]);
    const [x, y] = points[points.length - 1];
    element(person, SVGGElement).style.transform = `translate(${x}px, ${y}px)`;
    element(`${person}-tail`, SVGPolylineElement).setAttribute("points", points.join(" "));
  }
  for (const row of element("pulls", HTMLTableSectionElement).rows) {
    row.classList.toggle("current", row.sectionRowIndex === frames[step].walk);
  }
  sentence.textContent = frames[step].sentence;
  element("step", HTMLElement).textContent = slider.value = String(step);
  back.disabled = step === 0;
  forward.disabled = step === last;
}

/** @param {boolean} playing */
function setPlaying(playing) {
  clearInterval(timer);
  timer = playing ? window.setInterval(advance, 1000 / Number(speed.value)) : undefined;
  play.textContent = play.dataset[playing ? "pause" : "play"] ?? "";
  sentence.ariaLive = playing ? "off" : "polite";
}

function advance() {
  show(step + 1);
  if (step === last) setPlaying(false);
}

function togglePlaying() {
  if (step === last) show(0);
  setPlaying(timer === undefined);
}

/** @param {number} target */
function jump(target) {
  setPlaying(false);
  show(target);
}

/** @param {string} viewBox */
function longerSide(viewBox) {
  return Math.max(...viewBox.split(" ").slice(2).map(Number));
}

/** Shows the chosen part of the map, with figures large enough to see at any scale. */
function layOut() {
  for (const layer of stage.querySelectorAll("svg")) {
    layer.setAttribute("viewBox", zoom.checked ? closeUp : wholeMap);
  }
  const { width, height } = map.viewBox.baseVal;
  stage.style.setProperty("--shape", String(width / height));
  const cell = stage.clientWidth / width;
  stage.style.setProperty("--radius", String(Math.max(0.22, Math.min(0.4, 15 / cell), 10 / cell)));
}

/** @type {Record<string, (() => void) | undefined>} */
const KEYS = {
  ArrowLeft: () => jump(step - 1),
  ArrowRight: () => jump(step + 1),
  Home: () => jump(0),
  End: () => jump(last),
  " ": togglePlaying,
};

document.addEventListener("keydown", (event) => {
  const action = KEYS[event.key];
  const isForControl = event.key === " " && [speed, zoom].some((it) => it === event.target);
  if (!action || isForControl || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
});
back.addEventListener("click", () => jump(step - 1));
forward.addEventListener("click", () => jump(step + 1));
play.addEventListener("click", togglePlaying);
slider.addEventListener("input", () => jump(slider.valueAsNumber));
speed.addEventListener("change", () => setPlaying(timer !== undefined));
zoom.addEventListener("change", layOut);
window.addEventListener("resize", layOut);

const isWorthZooming = longerSide(wholeMap) > Math.max(24, 1.2 * longerSide(closeUp));
element("zoom-label", HTMLElement).hidden = !isWorthZooming;
zoom.checked = isWorthZooming && last > 0;
speed.selectedIndex = last > 40 ? 1 : 0;
play.disabled = slider.disabled = last === 0;
layOut();
show(0);
