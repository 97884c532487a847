// The score screen stays alive while it saves. Taps wait their turn, and each names its own pad's step.
import { hold, release } from "./outbox.js";
import { isSettling } from "./pads.js";
import { fingerLifted, isSaving, page, status } from "./page.js";
import { land, send, submitted, tell } from "./saving.js";

const waiting = [];
const deal = () => page().querySelector("[data-deal]")?.dataset.deal;
const lastWaiting = () => waiting[waiting.length - 1];
let taps = 0;
let run = "";
let nextPage = null;

function read(event) {
  const [form, { button, fields }] = [event.target, submitted(event)];
  const [url, body] = [form.getAttribute("action"), new URLSearchParams(fields)];
  const isKey = !("oneTap" in form.dataset);
  const tap = { form, url, body, button, deal: isKey && deal(), value: isKey && button.value };
  // The server lets a tap follow the others of its run. A key cannot know what an Undo will do.
  if (!waiting.length || (isKey && !lastWaiting().deal)) run = "";
  run = run || `${page().querySelector("[name=request_id]").value}.${taps}`;
  body.set("request_id", `${run}~${++taps}`);
  return form.method === "get" ? { ...tap, url: `${url}?${new URLSearchParams(fields)}`, body: null } : tap;
}

/** What is lit is what will be used: a number takes the light from its pad's other numbers. */
function light(key) {
  const numbers = [...(key.closest(".keys")?.querySelectorAll("button:not(.word)") ?? [])];
  if (numbers.includes(key)) for (const other of numbers) other.classList.toggle("unlit", other !== key);
  key.classList.add(key.matches(".word[aria-pressed=true][form=step]") ? "unlit" : "sent");
}

async function sendAll() {
  status().dataset.saving = "";
  while (waiting.length) {
    const tap = waiting[0];
    if (tap.deal && tap.deal !== deal()) {
      if (tap.body) release(tap.body);
      tell(`Your tap on “${tap.button.getAttribute("aria-label").split(":")[0]}” came after its pad had gone, so it did nothing.`);
    } else {
      const answer = await send(tap.url, tap.body);
      await fingerLifted();
      land(answer, tap.form);
      // An Undo that was meant for a refused tap would take back the one before it.
      if (!answer.response.ok) waiting.splice(1, Infinity, ...waiting.slice(1).filter((each) => each.deal));
    }
    waiting.shift();
  }
  delete status().dataset.saving;
  // A refusal must be seen before the page is left.
  if (nextPage && !page().querySelector("[role=alert]")) location.assign(nextPage);
  nextPage = null;
}

function queue(event) {
  if (!deal() && !waiting.length) return;
  event.preventDefault();
  const tap = read(event);
  const isRepeat = tap.value && tap.value === lastWaiting()?.value;
  if (isRepeat || isSettling(tap.button) || (isSaving() && !waiting.length)) return;
  light(tap.button);
  // Undo holds no entry, and must not go off days later.
  if (tap.deal && tap.body) hold(tap.url, tap.body);
  if (waiting.push(tap) === 1) sendAll();
}

document.addEventListener("submit", queue, true);
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (!link || !waiting.length) return;
  event.preventDefault();
  nextPage = link.href;
});
