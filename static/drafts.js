// Keeps what has been tapped into a form while this tab looks at other screens. The server says
// what each part rests on (data-basis), and a part is put back only while that is unchanged.
import { page } from "./page.js";

const controlsOf = (form) => [...form.querySelectorAll(form.dataset.keeps ?? "input[name]:not([type=hidden])")];
const groupOf = (control) => control.closest("[data-basis]");
const isKey = (control) => ["radio", "checkbox"].includes(control.type);
const entered = (form) => new URLSearchParams(new FormData(form));

export function keepDraft(form) {
  if (!form.dataset.draft) return;
  const values = entered(form);
  const parts = controlsOf(form).map((control) => [
    control.name,
    { basis: groupOf(control).dataset.basis, value: values.get(control.name) },
  ]);
  const draft = { basis: form.dataset.basis, given: form.dataset.given, parts: Object.fromEntries(parts) };
  sessionStorage.setItem(form.dataset.draft, JSON.stringify(draft));
}

export function dropDraft(form) {
  if (form.dataset.draft) sessionStorage.removeItem(form.dataset.draft);
}

/** Returns the form, if an entry was put back into it. */
export function restoreDraft() {
  const form = page().querySelector("[data-draft]");
  if (!form) return null;
  if ("entering" in page().dataset) {
    keepDraft(form);
    return null;
  }
  const draft = JSON.parse(sessionStorage.getItem(form.dataset.draft));
  if (draft?.basis !== form.dataset.basis) {
    if (form.dataset.given) keepDraft(form);
    return null;
  }
  // What a link filled in outranks the draft, but only when it first arrives.
  const given = new URLSearchParams(draft.given === form.dataset.given ? "" : form.dataset.given);
  const drawn = `${entered(form)}`;
  for (const control of controlsOf(form)) {
    const part = draft.parts[control.name];
    if (!part || given.has(control.name) || part.basis !== groupOf(control).dataset.basis) continue;
    if (isKey(control)) control.checked = control.value === part.value;
    else control.value = part.value ?? "";
  }
  const notice = form.querySelector("[data-if-restored]");
  if (notice) notice.hidden = drawn === `${entered(form)}`;
  keepDraft(form);
  return form;
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-discard]")) dropDraft(target.closest("form"));
});
