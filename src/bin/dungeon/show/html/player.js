// The controls. For each frame it shows the elements whose `data-frames` include that frame, and
// sends the document a "frame" event.

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const [back, play, forward] = ["back", "play", "forward"].map(byId);
const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
const typed = /** @type {HTMLInputElement} */ (byId("typed"));
const last = Number(slider.max);

let frame = 0;
/** @type {number | undefined} */
let timer;

/** @param {number} target */
function show(target) {
  const next = Math.max(0, Math.min(last, target));
  const glide = Math.abs(next - frame) === 1 ? Math.min(0.3, Number(speed.value)) : 0;
  document.body.style.setProperty("--glide", `${glide}s`);
  frame = next;
  for (const element of document.querySelectorAll("[data-frames]")) {
    const [first, end] = String(element.getAttribute("data-frames")).split(" ").map(Number);
    element.toggleAttribute("hidden", frame < first || frame >= end);
  }
  byId("step").textContent = slider.value = typed.value = String(frame);
  // Not `disabled`, which would take the focus away.
  back.setAttribute("aria-disabled", String(frame === 0));
  forward.setAttribute("aria-disabled", String(frame === last));
  document.dispatchEvent(new CustomEvent("frame", { detail: frame }));
}

/** @param {boolean} playing */
function setPlaying(playing) {
  clearInterval(timer);
  timer = playing ? window.setInterval(advance, 1000 * Number(speed.value)) : undefined;
  play.textContent = play.dataset[playing ? "pause" : "play"] ?? "";
  byId("now").setAttribute("aria-live", playing ? "off" : "polite");
}

function advance() {
  show(frame + 1);
  if (frame === last) setPlaying(false);
}

/** It moves at once, since at the slowest pace a wait would look like a fault. */
function togglePlaying() {
  setPlaying(timer === undefined);
  if (timer === undefined) return;
  if (frame === last) show(0);
  else advance();
}

/** @param {number} target */
function jump(target) {
  setPlaying(false);
  show(target);
}

/** A Chinese input method may type full-width digits. */
function goToTypedStep() {
  const digits = typed.value.normalize("NFKC").trim();
  jump(/^\d+$/.test(digits) ? Number(digits) : frame);
  typed.blur();
}

const stepBack = () => jump(frame - 1);
const stepForward = () => jump(frame + 1);

/**
 * A lecturer's clicker sends PageUp and PageDown.
 * @type {Record<string, (() => void) | undefined>}
 */
const KEYS = {
  ArrowLeft: stepBack,
  PageUp: stepBack,
  ArrowRight: stepForward,
  PageDown: stepForward,
  Home: () => jump(0),
  End: () => jump(last),
  " ": togglePlaying,
};

document.addEventListener("keydown", (event) => {
  const action = KEYS[event.key];
  const hasUseForSpace = event.target instanceof Element && event.target.matches("button, [type=checkbox]");
  if (event.target === typed) return;
  if (!action || (event.key === " " && hasUseForSpace) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
});
back.addEventListener("click", stepBack);
forward.addEventListener("click", stepForward);
play.addEventListener("click", togglePlaying);
slider.addEventListener("input", () => jump(slider.valueAsNumber));
speed.addEventListener("change", () => setPlaying(timer !== undefined));
typed.addEventListener("focus", () => {
  setPlaying(false);
  typed.select();
});
typed.addEventListener("change", goToTypedStep);
// An input method hides the key, so Space is told by the character that it types.
for (const type of ["input", "compositionend"]) {
  typed.addEventListener(type, (event) => {
    if (/** @type {InputEvent} */ (event).isComposing || !/\s$/.test(typed.value)) return;
    goToTypedStep();
    setPlaying(frame < last);
  });
}

// A control that was clicked must not keep the space bar. One that was reached by keyboard does.
let wasClicked = false;
document.addEventListener("pointerdown", () => (wasClicked = true));
document.addEventListener("keydown", () => (wasClicked = false), { capture: true });
for (const [type, controls] of [["click", "button"], ["change", "select, [type=checkbox]"]]) {
  document.addEventListener(type, ({ target }) => {
    if (wasClicked && target instanceof HTMLElement && target.matches(controls)) target.blur();
  });
}

// The address names the step, for a link. Browsers limit how often it may change.
/** @type {number | undefined} */
let remembering;
document.addEventListener("frame", () => {
  clearTimeout(remembering);
  remembering = window.setTimeout(() => history.replaceState(null, "", `#${frame}`), 100);
});
// During fast play the address lags, so a reload uses what the page has stored.
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
addEventListener("pagehide", () => sessionStorage.setItem(location.pathname, String(frame)));
const stored = arrival?.type === "reload" ? sessionStorage.getItem(location.pathname) : null;
show(Math.trunc(Number(stored ?? location.hash.slice(1))) || 0);
