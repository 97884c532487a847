// Keeps an entry in the browser until it has landed. A phone drops a page without warning, and iOS
// never asks first. If storage is full or switched off, the entry is still sent.
const PREFIX = "unsent ";
const slot = (body) => PREFIX + body.get("request_id");

function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export function hold(url, body) {
  withStorage((storage) => storage.setItem(slot(body), JSON.stringify({ url, body: `${body}` })));
}

export function release(body) {
  withStorage((storage) => storage.removeItem(slot(body)));
}

/** One that an earlier page was still sending, if there is any. */
export function leftBehind() {
  return withStorage((storage) => {
    const key = Object.keys(storage).find((each) => each.startsWith(PREFIX));
    if (!key) return null;
    const { url, body } = JSON.parse(storage.getItem(key));
    return { url, body: new URLSearchParams(body) };
  });
}
