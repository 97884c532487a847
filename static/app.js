// Every page works without this script. It adds previews, live updates and saves that retry.
// It works out no rule: the server renders everything that is shown.
const POLL_EVERY = 1000;
const RETRY_AFTER = 1000;
const DOUBLE_TAP = 300;
const TRY_LATER = [502, 503, 504];
const LOST = "Lost the scorekeeper's computer. Trying again…";

const page = () => document.getElementById("page");
const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
const parse = (html) => new DOMParser().parseFromString(html, "text/html");
const address = () => location.pathname + location.search;
let shownAt = address();
let saving = false;
let polling = false;
let previews = 0;
let news = "";

function say(text) {
  const status = document.getElementById("status");
  if (status.textContent !== text) status.textContent = text;
  status.classList.toggle("lost", text === LOST);
}

async function ask(url, seconds, options = {}) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), seconds * 1000);
  try {
    const response = await fetch(url, { cache: "no-store", signal: abort.signal, ...options });
    return { response, text: await response.text() };
  } finally {
    clearTimeout(timer);
  }
}

function enhance() {
  for (const button of document.querySelectorAll("[data-print]")) button.hidden = false;
}

function show(fresh, keepOpen) {
  const open = [...document.querySelectorAll("details[id][open]")].map((each) => each.id);
  const next = fresh.getElementById("page");
  // A parsed document has scripting off, so it would show what is meant for browsers without it.
  for (const each of next.querySelectorAll("noscript")) each.remove();
  page().replaceWith(next);
  document.title = fresh.title;
  if (keepOpen) for (const id of open) document.getElementById(id)?.setAttribute("open", "");
  news = "";
  say("");
  enhance();
}

// The same body goes each time, and the server knows its request id, so it lands exactly once.
async function sendUntilItLands(url, body) {
  for (;;) {
    let cause = "The scorekeeper's computer is not answering.";
    try {
      const { response, text } = await ask(url, 8, { method: "POST", body });
      const fresh = parse(text);
      if (!TRY_LATER.includes(response.status) && fresh.getElementById("page")) {
        return { response, fresh };
      }
      cause = fresh.querySelector("[role=alert]")?.textContent.trim() ?? cause;
    } catch {
      // No answer; the cause above stands.
    }
    say(`Not saved yet. ${cause} Keep this page open: it keeps trying.`);
    await pause(RETRY_AFTER);
  }
}

async function save(form, submitter) {
  const body = new URLSearchParams(new FormData(form));
  if (submitter?.name) body.append(submitter.name, submitter.value);
  const url = form.getAttribute("action") || location.href;
  saving = true;
  page().inert = true;
  say("");
  const slow = setTimeout(() => document.getElementById("status").textContent || say("Saving…"), 500);
  const { response, fresh } = await sendUntilItLands(url, body);
  clearTimeout(slow);
  if (response.redirected) {
    const moved = new URL(response.url).pathname !== location.pathname;
    history[moved ? "pushState" : "replaceState"](null, "", response.url);
    shownAt = address();
  }
  show(fresh, !response.redirected);
  const alert = page().querySelector("[role=alert]");
  if (response.redirected || alert) {
    scrollTo(0, 0);
    const start = alert ?? page().querySelector("h1");
    start.tabIndex = -1;
    start.focus({ preventScroll: true });
    const wanted = alert?.dataset.field && document.getElementsByName(alert.dataset.field)[0];
    if (wanted) wanted.scrollIntoView({ block: "nearest" });
    // The second half of a double tap must not land on the next screen's button.
    const shown = page();
    shown.classList.add("settling");
    setTimeout(() => shown.classList.remove("settling"), DOUBLE_TAP);
  } else if (document.activeElement === document.body && submitter) {
    page().querySelector(`[name="${form.dataset.changed}"]:checked`)?.focus();
  }
  saving = false;
}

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

async function catchUp(shown, pulse) {
  const { response, text } = await ask(location.href, 4);
  const fresh = parse(text);
  if (TRY_LATER.includes(response.status)) throw new Error("try later");
  if (saving || shown !== page()) return;
  if (!("entering" in shown.dataset)) return show(fresh, true);
  for (const old of shown.querySelectorAll("[data-live]")) {
    old.replaceWith(fresh.getElementById(old.id) ?? old);
  }
  const [entry, latest] = [shown, fresh].map((each) => each.querySelector("[data-about]"));
  if (entry && entry.dataset.about === latest?.dataset.about) {
    entry.elements.revision.value = latest.elements.revision.value;
    news = "";
  } else if (entry) {
    const what = (await ask(shown.dataset.news, 4)).text;
    if (!saving && shown === page()) news = `Changed on another phone: tap to catch up. ${what}`;
  }
  shown.dataset.pulse = pulse;
}

async function poll() {
  const shown = page();
  if (!shown.dataset.poll || saving || polling || document.hidden) return;
  polling = true;
  try {
    const { response, text } = await ask(shown.dataset.poll, 3);
    if (response.status >= 500) throw new Error("try later");
    if (!response.ok) delete shown.dataset.entering;
    if (text !== shown.dataset.pulse && shown === page()) await catchUp(shown, text);
    if (!saving) say(news);
  } catch {
    if (!saving) say(LOST);
  } finally {
    polling = false;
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

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.method !== "post" || "plain" in form.dataset) return;
  event.preventDefault();
  if (!saving) save(form, event.submitter);
});

document.addEventListener("input", ({ target }) => {
  const form = target.form;
  if (!form) return;
  page().dataset.entering = "";
  mirror(form);
  if (target.dataset.opens && target.checked) {
    document.getElementById(target.dataset.opens)?.scrollIntoView({ block: "nearest" });
  }
  if ("preview" in form.dataset) preview(form);
  if (target.closest("[data-refresh]")) {
    form.dataset.changed = target.name;
    form.requestSubmit(form.querySelector("#refresh"));
  }
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.target.enterKeyHint !== "next") return;
  event.preventDefault();
  const next = event.target.nextElementSibling;
  if (next.matches("input")) next.focus();
  else event.target.blur();
});

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-print]")) print();
  const fold = target.closest(".fold > summary")?.parentElement;
  if (fold && !fold.open) setTimeout(() => fold.scrollIntoView({ block: "nearest" }));
  if (target.closest("#status") && news) location.reload();
  const copy = target.closest("[data-copy]");
  if (copy && !copy.parentElement.open) {
    // Phones on plain http have no clipboard API, and the box must be open to be selected.
    setTimeout(() => {
      document.getElementById(copy.dataset.copy).select();
      if (document.execCommand("copy")) copy.textContent = "Copied";
    });
  }
});

addEventListener("popstate", () => address() !== shownAt && location.reload());
addEventListener("pageshow", (event) => event.persisted && location.reload());
addEventListener("beforeunload", (event) => page().inert && event.preventDefault());
document.addEventListener("visibilitychange", poll);
setInterval(poll, POLL_EVERY);
enhance();
