// Every page works without a script. These add previews, live updates and saves that retry.
// They work out no rule: the server renders everything that is shown.
import "./live.js";
import "./pads.js";
import "./queue.js";
import { keepDraft, restoreDraft } from "./drafts.js";
import { ask, page, revealScriptedButtons } from "./page.js";
import { finishLeftBehind } from "./saving.js";

let previews = 0;

async function preview(form) {
  const mine = ++previews;
  const body = new URLSearchParams(new FormData(form));
  body.set("preview", "y");
  const box = form.querySelector("#preview");
  try {
    const { response, text } = await ask(form.getAttribute("action"), 4, { method: "POST", body });
    if (mine === previews) box.innerHTML = response.ok ? text : "";
  } catch {
    if (mine === previews) box.textContent = "No preview while offline.";
  }
}

function mirror(form) {
  for (const name of form.querySelectorAll("[data-name-of]")) {
    const input = form.elements[name.dataset.nameOf];
    name.textContent = input.value.trim() || input.placeholder;
  }
  for (const shown of form.querySelectorAll("[data-value-of]")) {
    const values = shown.dataset.valueOf.split(" ").map((name) => form.elements[name].value);
    shown.textContent = values.find(Boolean);
  }
}

/** Typing lights the key that makes it count, and tapping another key empties the box. */
function light(target) {
  for (const other of target.form.querySelectorAll(".other")) {
    const [key, box] = other.querySelectorAll("input");
    if (target === box) key.checked = true;
    else if (target === key) box.value ||= box.was || "";
    else if (target.name === key.name && box.value) [box.was, box.value] = [box.value, ""];
  }
  // A browser without :has() shows this panel even when its box is not ticked.
  const tick = target.closest(".if-ticked")?.previousElementSibling.control;
  if (tick) tick.checked = true;
}

document.addEventListener("input", ({ target }) => {
  const form = target.form;
  if (!form) return;
  page().dataset.entering = "";
  light(target);
  // It keeps its room, so that no key moves.
  for (const note of form.querySelectorAll("[data-until-input]")) note.style.visibility = "hidden";
  mirror(form);
  keepDraft(form);
  if (target.dataset.opens && target.checked) {
    document.getElementById(target.dataset.opens)?.scrollIntoView({ block: "nearest" });
  }
  if (target.closest(".action")) form.querySelector("#preview").scrollIntoView({ block: "nearest" });
  if ("preview" in form.dataset) preview(form);
  if (target.closest("[data-refresh]")) {
    form.dataset.changed = target.name;
    form.querySelector("#refresh").click();
  }
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.target.enterKeyHint !== "next") return;
  event.preventDefault();
  const next = event.target.nextElementSibling;
  if (next.matches("input")) next.focus();
  else event.target.blur();
});

document.addEventListener("click", ({ target, detail }) => {
  // Not for an arrow key, which is only passing through.
  if (detail) target.closest(".other .key")?.nextElementSibling.focus();
  if (target.closest("[data-print]")) print();
  const summary = target.closest(".fold > summary");
  if (!summary || summary.parentElement.open) return;
  // The fold opens only after this handler returns.
  setTimeout(() => {
    summary.parentElement.scrollIntoView({ block: "nearest" });
    // Phones on plain http have no clipboard API.
    document.getElementById(summary.dataset.copy)?.select();
    if (summary.dataset.copy && document.execCommand("copy")) summary.textContent = "Copied";
  });
});

function resumeEntry() {
  const form = restoreDraft();
  if (!form) return;
  page().dataset.entering = "";
  mirror(form);
  if ("preview" in form.dataset) preview(form);
}

/** Few pages need these, so the first load goes without them. */
function loadExtras() {
  if (page().querySelector("[data-clock]")) import("./clock.js");
  if (page().querySelector("[data-editor]")) import("./editor.js");
  if (page().querySelector("[data-picture]")) import("./picture.js");
}

document.addEventListener("shown", resumeEntry);
document.addEventListener("shown", loadExtras);
revealScriptedButtons();
resumeEntry();
loadExtras();
finishLeftBehind();
