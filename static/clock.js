// Counts a timed game's clock down. The server says when it runs out, and what to show then.
const aheadBy = new WeakMap();

function tick() {
  for (const face of document.querySelectorAll("[data-clock]")) {
    const { clock, now } = face.dataset;
    // A phone's own time can be minutes out from the computer's.
    if (!aheadBy.has(face)) aheadBy.set(face, now ? Date.now() / 1000 - now : 0);
    const left = Math.max(Math.ceil(clock - Date.now() / 1000 + aheadBy.get(face)), 0);
    const text = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (face.textContent !== text) face.textContent = text;
    if (left) continue;
    for (const each of document.querySelectorAll("[data-until-zero]")) each.hidden = true;
    for (const each of document.querySelectorAll("[data-after-zero]")) each.hidden = false;
  }
}

document.addEventListener("shown", tick);
setInterval(tick, 250);
tick();
