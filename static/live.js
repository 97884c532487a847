// Keeps a page up with its game, without wiping what someone is entering.
import { keepDraft } from "./drafts.js";
import { TRY_LATER, ask, fingerLifted, isSaving, page, parse, say, show, site, status } from "./page.js";

const isCurrent = (shown) => shown === page() && !isSaving();
let polling = false;
let pauseSeconds = 1;

async function catchUp(shown, pulse) {
  const { response, text } = await ask(site.here().href, 4);
  if (TRY_LATER.includes(response.status)) throw new Error("try later");
  if (!isCurrent(shown)) return;
  const fresh = parse(text);
  const [entry, latest] = [shown, fresh].map((each) => each.querySelector("[data-about]"));
  const isEntering = "entering" in shown.dataset;
  if (!isEntering || (entry && entry.dataset.about === latest?.dataset.about)) {
    // The draft puts the entry back, into a form that has today's names.
    if (isEntering) keepDraft(entry);
    await fingerLifted();
    if (!isCurrent(shown)) return;
    show(fresh, true);
    // The table has moved on to another game.
    if (page().dataset.poll !== shown.dataset.poll) site.record("replaceState", response.url);
    return;
  }
  document.getElementById("notices")?.replaceWith(fresh.getElementById("notices") ?? "");
  if (entry) {
    const news = (await ask(shown.dataset.news, 4)).text;
    shown.dataset.told = `Changed ${site.elsewhere}: tap to catch up. ${news}`;
  }
  shown.dataset.pulse = pulse;
}

async function poll() {
  const shown = page();
  if (!shown.dataset.poll || isSaving() || polling || document.hidden) return;
  polling = true;
  try {
    const { response, text } = await ask(shown.dataset.poll, 3);
    pauseSeconds = Number(response.headers.get("Poll-After")) || 1;
    if (response.status >= 500) throw new Error("try later");
    if (!response.ok) delete shown.dataset.entering;
    if (text !== shown.dataset.pulse && isCurrent(shown)) await catchUp(shown, text);
    if (isCurrent(shown)) say(shown.dataset.told ?? "");
  } catch {
    if (isCurrent(shown)) say(site.lost, "lost");
  } finally {
    polling = false;
  }
}

function pollLater() {
  setTimeout(() => poll().finally(pollLater), pauseSeconds * 1000);
}

status().addEventListener("click", () => {
  if (page().dataset.told && !isSaving()) site.visit(site.here().pathname);
});
document.addEventListener("visibilitychange", poll);
pollLater();
