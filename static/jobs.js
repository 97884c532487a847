// Sends a restore once, however long it takes, and says how far it has got.
import { ask, page, parse, say, show } from "./page.js";

const LOOK_EVERY = 500;

export function runJob(form, body) {
  const request = new XMLHttpRequest();
  const watching = setInterval(async () => {
    const answer = await ask(form.dataset.progress, 4).catch(() => null);
    if (answer?.response.ok && answer.text && request.readyState !== request.DONE) say(answer.text);
  }, LOOK_EVERY);
  request.upload.onprogress = ({ loaded, total }) => say(`Sending: ${Math.round((100 * loaded) / total)}%`);
  request.onloadend = () => {
    clearInterval(watching);
    const fresh = parse(request.responseText);
    if (fresh.getElementById("page")) {
      show(fresh);
      history.replaceState(null, "", request.responseURL);
      return scrollTo(0, 0);
    }
    page().removeAttribute("inert");
    say(request.status === 413 ? form.dataset.tooLarge : "No answer came. Trying again is safe.");
  };
  page().setAttribute("inert", "");
  say("Working…");
  request.open("POST", form.getAttribute("action"));
  request.send(body);
}
