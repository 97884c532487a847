// Keeps what has been tapped for the hand in play while this tab looks at other screens.
import { page } from "./page.js";

const RENEGE_FIELDS = /challenges_lost$|^stacks$|^open-renege$/;
const PENALTY_FIELDS = /penalty/;
const COUNT_FIELDS = /books$|^counted$|^ace_check$/;
const BID_FIELDS = /-(bid|blind|nil)$|^dealer$/;
// A tick that removes a saved penalty goes by its place in a list, which may have changed.
const REMOVALS = /-drop$/;
const slot = (form, stage = form.dataset.stage) => `${form.dataset.draft} ${stage}`;

export function keepDraft(form) {
  if (!form.dataset.draft) return;
  const { hand, lost, penalties } = form.dataset;
  const values = Object.fromEntries(new FormData(form));
  sessionStorage.setItem(slot(form), JSON.stringify({ hand, lost, penalties, values }));
}

export function dropDraft(form) {
  if (form.dataset.draft) sessionStorage.removeItem(slot(form));
}

/** A ruling made since may be about the very thing that was tapped, which must not count twice. */
function overruledFields(form, { lost, penalties, values }) {
  const hasRenege = lost.split(" ").some((saved, side) => +values[`side${side}-challenges_lost`] > +saved);
  const hasPenalty = values["penalty-why"] || values["penalty-points"] || values["penalty-other"];
  const [renegeRuled, penaltyRuled] = [lost !== form.dataset.lost, penalties !== form.dataset.penalties];
  if ((renegeRuled && hasRenege) || (penaltyRuled && hasPenalty)) {
    document.getElementById("overruled").hidden = false;
  }
  return [renegeRuled && RENEGE_FIELDS, penaltyRuled && PENALTY_FIELDS];
}

/** Returns the form, if an entry was put back into it. */
export function restoreDraft() {
  const form = page().querySelector("[data-draft]");
  if (!form || "entering" in page().dataset) return null;
  const atBooks = form.dataset.stage === "books";
  if (atBooks) sessionStorage.removeItem(slot(form, "bids"));
  else if (!("locked" in form.dataset)) sessionStorage.removeItem(slot(form, "books"));
  const draft = JSON.parse(sessionStorage.getItem(slot(form)));
  if (draft?.hand !== form.dataset.hand) {
    dropDraft(form);
    return null;
  }
  const refereeCounted = [...new URLSearchParams(location.search).keys()].some((name) => COUNT_FIELDS.test(name));
  const left = [REMOVALS, atBooks && BID_FIELDS, refereeCounted && COUNT_FIELDS, ...overruledFields(form, draft)];
  for (const control of form.querySelectorAll("input:not([type=hidden])")) {
    if (left.some((fields) => fields && fields.test(control.name))) continue;
    const value = draft.values[control.name];
    if (["radio", "checkbox"].includes(control.type)) control.checked = control.value === value;
    else control.value = value ?? "";
  }
  keepDraft(form);
  return form;
}
