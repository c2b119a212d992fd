// Sends edits one at a time and in order, so that the editor need never wait for the server.

const RETRY_MS = 2000;
const TIMEOUT_MS = 30_000;

const { url } = document.getElementById("editor").dataset;
const badge = document.getElementById("saved");
const waiting = [];
let version = document.querySelector("#editor [name=version]").value;
let afterwards;

export const isSaving = () => waiting.length > 0;

/**
 * `fields` is called when the edit's turn comes, since earlier edits may rename what it is about.
 * `accepted` gets the map after it. Every answer is then passed on as a "map:answer" event.
 */
export function save(fields, accepted) {
  if (waiting.push({ fields, accepted }) === 1) sendAll();
}

async function sendAll() {
  while (waiting.length) {
    const answer = await send(waiting[0].fields());
    const { accepted } = waiting.shift();
    version = answer.data.version;
    if (answer.isStale) waiting.length = 0; // They were meant for a map that is no more.
    if (answer.refusal) afterwards = undefined;
    else accepted?.(answer.data.map);
    const isLast = !waiting.length;
    if (isLast) show("Saved");
    document.dispatchEvent(new CustomEvent("map:answer", { detail: answer }));
    if (isLast) break; // A listener that saves again has started its own round.
  }
  const next = afterwards;
  afterwards = undefined;
  next?.();
}

async function send(fields) {
  const csrfmiddlewaretoken = document.cookie.match(/\bcsrftoken=(\w+)/)?.[1] ?? document.querySelector("[name=csrfmiddlewaretoken]").value;
  const body = new URLSearchParams({ csrfmiddlewaretoken, version, ...fields });
  show("Saving…");
  for (;;) {
    try {
      const response = await fetch(url, { method: "POST", body, headers: { Accept: "application/json" }, signal: AbortSignal.timeout(TIMEOUT_MS) });
      if (response.ok) return await response.json();
      if (response.status < 500) return giveUp();
    } catch {
      // The link is down. The version keeps an edit that did arrive from being made twice.
    }
    show("Not saved. Trying again…", "bad");
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

// The map is deleted, or no longer this visitor's. The whole page can say so best.
function giveUp() {
  waiting.length = 0;
  location.reload();
  return new Promise(() => {});
}

function show(text, tone = "") {
  badge.textContent = text;
  badge.className = `badge ${tone}`;
  if (tone) document.getElementById("announcer").textContent = text;
}

// A game, a copy or a download must have the latest edits in it.
document.getElementById("editor").addEventListener("click", (event) => {
  const way = event.target.closest("a, form:not([action$='/edit/']) button");
  if (!way || !isSaving() || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  afterwards = () => way.click();
});

window.addEventListener("beforeunload", (event) => isSaving() && event.preventDefault());
