// Turns the page's drawing into a PNG, which is what chat apps take. That is done before any tap,
// because the share sheet opens only straight after one.
import { page } from "./page.js";

let savedAt = "";

/** The server could only guess how wide this phone's letters are. */
function fit(drawing) {
  for (const text of drawing.querySelectorAll("text")) {
    const excess = text.getComputedTextLength() / text.dataset.room;
    if (excess > 1) text.setAttribute("font-size", text.getAttribute("font-size") / excess);
  }
}

function loaded(src) {
  return new Promise((done, fail) => {
    const image = new Image();
    Object.assign(image, { onload: () => done(image), onerror: fail, src });
  });
}

/** From a data: address, since some browsers will not give back what was drawn from a blob. */
async function painted(drawing) {
  const svg = new XMLSerializer().serializeToString(drawing);
  const image = await loaded(`data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`);
  const canvas = document.createElement("canvas");
  for (const side of ["width", "height"]) canvas[side] = drawing.getAttribute(side);
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

function offer(sheet, file) {
  const [share, save, hint] = ["share", "save", "hint"].map((name) => sheet.querySelector(`[data-${name}]`));
  URL.revokeObjectURL(savedAt);
  savedAt = URL.createObjectURL(file);
  Object.assign(save, { href: savedAt, download: file.name });
  // Nothing goes with the file: given text too, some apps take only that.
  const files = [file];
  share.hidden = !navigator.canShare?.({ files });
  hint.hidden = !share.hidden;
  save.classList.toggle("primary", share.hidden);
  share.onclick = () =>
    navigator.share({ files }).catch(({ name }) => {
      // The first is Cancel, and the second a double tap.
      sheet.querySelector("[data-failed]").hidden = ["AbortError", "InvalidStateError"].includes(name);
    });
}

async function develop() {
  const sheet = page().querySelector("[data-picture]");
  const drawing = sheet?.querySelector("svg");
  if (!drawing) return;
  fit(drawing);
  const canvas = await painted(drawing);
  const png = await new Promise((done) => canvas.toBlob(done));
  const image = await loaded(canvas.toDataURL());
  if (!drawing.isConnected) return;
  image.alt = drawing.getAttribute("aria-label");
  drawing.replaceWith(image);
  offer(sheet, new File([png], `${sheet.dataset.picture}.png`, { type: png.type }));
}

// If the browser will not paint it, the drawing stays, and is saved as it is.
const tryToDevelop = () => develop().catch(() => {});
document.addEventListener("shown", tryToDevelop);
tryToDevelop();
