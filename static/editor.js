// Keeps the rules editor up with what is typed. The server draws the page again, and only the parts
// that it marks are taken from that, so no control is replaced under a finger.
import { ask, fingerLifted, isSaving, page, parse } from "./page.js";

const TYPING_PAUSE = 200;
let asked = 0;
let answered = null;
let searched = null;

function patch(form, fresh) {
  const find = form.elements.find.value.trim();
  for (const shown of page().querySelectorAll("[data-live]")) {
    const latest = fresh.getElementById(shown.id);
    if (!latest) continue;
    shown.hidden = latest.hidden;
    if (shown.matches("details") && find !== searched) shown.open = latest.open;
    if (shown.dataset.live && shown.innerHTML !== latest.innerHTML) shown.replaceChildren(...latest.childNodes);
  }
  if (find && find !== searched) document.getElementById("every-option").scrollIntoView();
  searched = find;
}

async function refresh(form, mine) {
  const isLatest = () => mine === asked && form.isConnected && !isSaving();
  if (!isLatest()) return;
  const body = new URLSearchParams(new FormData(form));
  body.set("refresh", "y");
  // If it cannot be reached, saving says so.
  const answer = await ask(form.getAttribute("action"), 4, { method: "POST", body }).catch(() => null);
  await fingerLifted();
  if (answer?.response.ok && isLatest()) patch(form, parse(answer.text));
}

function arrive() {
  const form = page().querySelector("[data-editor]");
  searched = form?.elements.find.value.trim();
  // drafts.js has put back unsaved changes, which the questions do not show yet.
  if (form?.querySelector("[data-if-restored]:not([hidden])")) refresh(form, ++asked);
  if (answered) document.getElementById(answered)?.focus({ preventScroll: true });
  answered = null;
}

document.addEventListener("input", ({ target }) => {
  if (!target.form?.matches("[data-editor]")) return;
  // That was the effect of other rules.
  if (target.name !== "find") target.form.querySelector("[data-effect]")?.remove();
  setTimeout(refresh, TYPING_PAUSE, target.form, ++asked);
});

document.addEventListener("click", ({ target }) => (answered = target.closest("[name=answer]")?.id));
document.addEventListener("shown", arrive);
arrive();
