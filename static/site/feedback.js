// What every page with HTMX needs: spoken updates, and a word when something goes wrong.

import { siteWords } from "./words.js";

const trouble = () => document.getElementById("trouble");
const RETRY_MS = 2000;
const READING_MS = 6000;
const RETRYING = siteWords.retrying;
let retry;
let keepUntil = 0;

// A live region is only read out if it stays in the page, so swapped parts lend it their text.
document.addEventListener("htmx:afterSettle", ({ target }) => {
  const parts = [...target.querySelectorAll("[data-announce]")];
  const text = parts.map((part) => part.dataset.announce || part.textContent.trim()).join(" ");
  if (text) document.getElementById("announcer").textContent = text;

  // The focused control may be gone, such as the guess field after a win.
  if (document.activeElement === document.body) {
    target.querySelector("[data-next]")?.focus({ preventScroll: true });
  }
});

document.addEventListener("htmx:responseError", ({ detail: { xhr, requestConfig } }) => {
  // What a live part was watching is gone, and the whole page can say so best.
  if (requestConfig.verb === "get" && xhr.status < 500) return location.reload();
  const page = new DOMParser().parseFromString(xhr.responseText, "text/html");
  const fallback = xhr.status === 413 ? siteWords.tooLarge : undefined;
  keepUntil = Date.now() + READING_MS;
  report(page.querySelector(".lead")?.textContent ?? fallback);
});
for (const type of ["htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(type, ({ target }) => target.matches("[data-sending]") || report());
}
document.addEventListener("sender:state", ({ detail: state }) => {
  document.getElementById("signed-out").hidden = state !== "signed-out";
  if (state === "retrying") report(RETRYING);
  else if (trouble().textContent === RETRYING) trouble().textContent = "";
});

function report(message = siteWords.unanswered) {
  if (trouble().textContent !== message) trouble().textContent = message;
  retry ??= setInterval(clearOnceHealthy, RETRY_MS);
}

async function clearOnceHealthy() {
  const health = await fetch(trouble().dataset.health).catch(() => null);
  if (!health?.ok || Date.now() < keepUntil || trouble().textContent === RETRYING) return;
  trouble().textContent = "";
  clearInterval(retry);
  retry = undefined;
}
