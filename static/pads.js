// No button confirms a key, so a tap that was aimed at one pad must not land on the one that takes its
// place. This also keeps a keyboard's focus, and a screen reader, up with the hand.
import { page, status } from "./page.js";

const SETTLES_IN = 400;
const HALF_A_KEY = 22;
const pads = () => [...page().querySelectorAll("[data-pad]")];
const voice = Object.assign(document.createElement("div"), { className: "unseen" });
let before = [];
let focused = null;

function looks(pad) {
  const { top, bottom } = pad.getBoundingClientRect();
  // This phone's own switches relabel the keys, but that is no surprise.
  const words = "saving" in status().dataset ? "" : pad.textContent;
  return { name: `${pad.dataset.pad} ${pad.childElementCount} ${words}`, edges: [top + scrollY, bottom + scrollY] };
}

/** Its keys are where the eye left them, and say what they did. */
function isUnchanged(pad) {
  const { name, edges } = looks(pad);
  const was = before.find((each) => each?.name === name);
  return was?.edges.every((edge, index) => Math.abs(edge - edges[index]) < HALF_A_KEY);
}

export const isSettling = (control) => Boolean(control.closest(".settling") && !control.closest(".steady"));

function settle(main, steady) {
  main.classList.add("settling");
  for (const pad of steady) pad.classList.add("steady");
  setTimeout(() => main.classList.remove("settling"), SETTLES_IN);
}

function refocus() {
  const same = focused.id
    ? document.getElementById(focused.id)
    : [...page().querySelectorAll("button")].find((each) => each.getAttribute("aria-label") === focused.key);
  const next = same && !same.disabled && !isSettling(same) ? same : pads()[0];
  next.focus({ preventScroll: true });
  // Only with large text. Otherwise a scroll would move Undo.
  const { top } = next.getBoundingClientRect();
  if (top < 0 || top > innerHeight) next.scrollIntoView();
}

document.addEventListener("leaving", () => {
  // A pad that is still settling has not been seen yet.
  before = pads().map((pad) => (isSettling(pad) ? null : looks(pad)));
  const active = document.activeElement;
  const key = active.getAttribute("aria-label") ?? "";
  focused = before.length && page().contains(active) ? { id: active.id, key } : null;
});

document.addEventListener("shown", () => {
  const steady = pads().filter(isUnchanged);
  if (steady.length < Math.max(pads().length, before.length)) settle(page().querySelector("main"), steady);
  if (focused && pads().length) refocus();
  const spoken = page().querySelector("[data-spoken]")?.dataset.spoken ?? "";
  if (voice.textContent !== spoken) voice.textContent = spoken;
});

voice.setAttribute("aria-live", "polite");
document.body.append(voice);
