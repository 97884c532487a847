// Keeps what has been tapped for the hand in play while this tab looks at other screens.
import { page } from "./page.js";

const RULED_FIELDS = /challenges_lost$|^stacks$|^open-renege$/;
const COUNTED_FIELDS = /books$|^counted$|^ace_check$/;
const BID_FIELDS = /-(bid|blind|nil)$|^dealer$/;
const slot = (form, stage = form.dataset.stage) => `${form.dataset.draft} ${stage}`;
// A tick that removes a saved penalty goes by its place in a list, which may have changed.
const isKept = ({ type, name }) => name && !["hidden", "submit"].includes(type) && !name.endsWith("-drop");

export function keepDraft(form) {
  if (!form.dataset.draft) return;
  const { hand, lost } = form.dataset;
  const values = Object.fromEntries(new FormData(form));
  sessionStorage.setItem(slot(form), JSON.stringify({ hand, lost, values }));
}

export function dropDraft(form) {
  if (form.dataset.draft) sessionStorage.removeItem(slot(form));
}

/** Returns the form, if an entry was put back into it. */
export function restoreDraft() {
  const form = page().querySelector("[data-draft]");
  if (!form || "entering" in page().dataset) return null;
  if (form.dataset.stage === "books") sessionStorage.removeItem(slot(form, "bids"));
  const draft = JSON.parse(sessionStorage.getItem(slot(form)));
  if (draft?.hand !== form.dataset.hand) {
    dropDraft(form);
    return null;
  }
  // What the referee has since ruled or counted outranks the draft.
  const wasRuled = draft.lost !== form.dataset.lost;
  const wasCounted = [...new URLSearchParams(location.search).keys()].some((name) => COUNTED_FIELDS.test(name));
  for (const control of [...form.elements].filter(isKept)) {
    if (form.dataset.stage === "books" && BID_FIELDS.test(control.name)) continue;
    if (wasRuled && RULED_FIELDS.test(control.name)) continue;
    if (wasCounted && COUNTED_FIELDS.test(control.name)) continue;
    const value = draft.values[control.name];
    if (["radio", "checkbox"].includes(control.type)) control.checked = control.value === value;
    else control.value = value ?? "";
  }
  return form;
}
