// The score screen stays alive while it saves. Taps wait their turn, and each names its own pad's step.
import { hold, isHeld, release } from "./outbox.js";
import { isSettling } from "./pads.js";
import { fingerLifted, isSaving, page, status } from "./page.js";
import { land, send, submitted, tell } from "./saving.js";

const VERSION = ["revision", "fingerprint"];
const waiting = [];
const deal = () => page().querySelector("[data-deal]")?.dataset.deal;
let taps = 0;
let nextPage = null;

function read(event) {
  const [form, { button, fields }] = [event.target, submitted(event)];
  const [url, body] = [form.getAttribute("action"), new URLSearchParams(fields)];
  const isKey = !("oneTap" in form.dataset);
  const tap = { form, url, body, button, deal: isKey && deal(), value: isKey && button.value };
  if (form.method === "get") return { ...tap, url: `${url}?${body}`, body: null };
  body.set("request_id", `${body.get("request_id")}-${++taps}`);
  return tap;
}

/** The taps that wait were made knowing of this one. If another phone's came too, the server decides. */
function carryOver({ body }, { response }) {
  const [revision, fingerprint] = VERSION.map((name) => page().querySelector(`[name=${name}]`)?.value);
  const sent = Number(body?.get("revision"));
  if (!response.redirected || revision - sent !== 1) return;
  for (const tap of waiting.filter((each) => Number(each.body?.get("revision")) === sent)) {
    tap.body.set("revision", revision);
    tap.body.set("fingerprint", fingerprint);
    if (isHeld(tap.body)) hold(tap.url, tap.body);
  }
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
      carryOver(tap, answer);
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
  const isRepeat = tap.value && tap.value === waiting[waiting.length - 1]?.value;
  if (isRepeat || isSettling(tap.button) || (isSaving() && !waiting.length)) return;
  tap.button.classList.add("sent");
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
