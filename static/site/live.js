// Keeps every {% live %} part up to date. One WebSocket says what has changed, and HTMX fetches
// the part. While there is no socket, the parts are polled.

import { unsent } from "./sender.js";

const POLL_MS = 1000;
const CHECK_IN_MS = 10_000;
const SILENCE_MS = 60_000; // The server pings at least every 45 s.
const GAP_MS = 200; // Between two fetches of a part, so that a busy room costs little.
const RETRY_MS = 2000;
const OVERDUE_MS = 5000;
const EVERYTHING = "*";

const parts = () => [...document.querySelectorAll("[data-live]")];
const topicOf = (word) => word.split("@")[0];
const versionOf = (word) => Number(word.split("@")[1]); // NaN if none, so always news.
const topicsOf = (part) => part.dataset.topics.split(" ");
const tickets = () => new URLSearchParams(parts().map((part) => ["ticket", part.dataset.ticket]));

// Fetching

const heard = new Map(); // By a part's id: the signals that no fetch has answered yet.
const fetching = new Set();
const swaps = new WeakMap(); // How often each part has been swapped.

function hear(word, concerned = parts()) {
  for (const part of concerned) {
    if (word === EVERYTHING || topicsOf(part).map(topicOf).includes(topicOf(word))) {
      remember(part, [word]);
    }
  }
  fetchStaleParts();
}

const remember = ({ id }, words) => heard.set(id, new Set([...(heard.get(id) ?? []), ...words]));

// A player's own action goes first, and its answer often shows the new version already.
const isBusy = (part) => unsent().some((edit) => edit.part === part.id) || part.querySelector(".htmx-request");
const shows = (part, word) =>
  topicsOf(part).some((own) => topicOf(own) === topicOf(word) && versionOf(own) >= versionOf(word));

function fetchStaleParts() {
  for (const part of parts()) {
    if (!heard.has(part.id) || fetching.has(part.id) || isBusy(part)) continue;
    const news = [...heard.get(part.id)].filter((word) => !shows(part, word));
    heard.delete(part.id);
    if (news.length) fetchPart(part, news);
  }
}

async function fetchPart(part, news) {
  // From outside the part, so that the request inherits none of the part's attributes.
  const source = document.body.appendChild(document.createElement("template"));
  source.toggleAttribute("data-refreshing");
  const began = performance.now();
  const swapsBefore = swaps.get(part);
  let wait = RETRY_MS;
  source.addEventListener("htmx:beforeOnLoad", (event) => {
    const { xhr } = event.detail;
    if (xhr.status >= 400) return;
    wait = GAP_MS;
    // An action has overtaken this fetch, whose answer may be the older one.
    if (swaps.get(part) !== swapsBefore || !part.isConnected || isBusy(part)) return event.preventDefault();
    news = [];
    // With nothing new, no script should hear of a swap: it would reset a caret or a selection.
    if (xhr.getResponseHeader("HX-Reswap") === "none") event.preventDefault();
  });
  fetching.add(part.id);
  const headers = { "Live-Update": "true" }; // These have a queue of their own.
  await htmx.ajax("get", part.dataset.live, { source, target: part, headers }).catch(() => {});
  source.remove();
  await new Promise((resolve) => setTimeout(resolve, began + wait - performance.now()));
  fetching.delete(part.id);
  remember(part, news);
  fetchStaleParts();
}

// The socket

let socket;
let failures = 0;
let timer;

function connect() {
  const old = socket;
  socket = undefined;
  old?.close();
  clearTimeout(timer);
  if (!parts().length) return;
  const own = (socket = new WebSocket(`${location.origin.replace("http", "ws")}/live/?${tickets()}`));
  const expectMore = () => {
    clearTimeout(timer);
    timer = setTimeout(connect, SILENCE_MS);
  };
  expectMore();
  own.onopen = () => {
    failures = 0;
    hear(EVERYTHING);
  };
  own.onmessage = ({ data }) => {
    expectMore();
    if (data === "ping") own.send("pong");
    else hear(data);
  };
  own.onclose = () => {
    if (socket !== own) return;
    clearTimeout(timer);
    // At random, so that a whole school does not come back in the same instant.
    timer = setTimeout(connect, Math.min(500 * 2 ** failures++, 30_000) * (0.5 + Math.random()));
  };
}

const lacksSocket = () => parts().length && socket?.readyState !== WebSocket.OPEN;

setInterval(() => lacksSocket() && hear(EVERYTHING), POLL_MS);
setInterval(() => lacksSocket() && navigator.sendBeacon("/live/check-in/", tickets()), CHECK_IN_MS);

// Following the page

const timers = new WeakMap();
let watched = "";

function refreshUntilSwapped(part, wait) {
  const refresh = () => {
    if (!part.isConnected) return;
    refreshUntilSwapped(part, OVERDUE_MS);
    hear(EVERYTHING, [part]);
  };
  timers.set(part, setTimeout(refresh, wait));
}

function followParts() {
  for (const part of parts().filter((each) => !timers.has(each) && each.dataset.refreshIn)) {
    const seconds = part.dataset.refreshIn;
    refreshUntilSwapped(part, seconds < 0 ? OVERDUE_MS : seconds * 1000 + GAP_MS);
  }
  const before = watched;
  watched = String(tickets());
  if (watched !== before) connect();
  fetchStaleParts();
}

followParts();
document.addEventListener("htmx:afterRequest", () => setTimeout(followParts));
document.addEventListener("sender:state", () => setTimeout(followParts));
document.addEventListener("htmx:afterSettle", ({ target }) => {
  for (const part of parts().filter((each) => target.contains(each))) {
    swaps.set(part, (swaps.get(part) ?? 0) + 1);
    clearTimeout(timers.get(part));
    timers.delete(part);
  }
  setTimeout(followParts);
});

// A socket can look open for a while after a phone has slept or changed its network.
document.addEventListener("visibilitychange", () => document.hidden || connect());
window.addEventListener("online", connect);
