// Sends a page's edits one at a time, in the order they were made, and tries each until it is
// answered. An edit has an id, by which the server knows a retry (common/receipts.py).
//
// Only import it. A script tag has another address, and would make a second sender.

import { setToken } from "./token.js";
import { siteWords } from "./words.js";

const RETRY_MS = [250, 1000, 2000];
const TIMEOUT_MS = 30_000;
const SIGNED_OUT = 401;
const WORDS = {
  saving: siteWords.saving,
  saved: siteWords.allSaved,
  retrying: siteWords.notSavedYet,
  "signed-out": siteWords.notSaved,
  failed: siteWords.notSaved,
};

const queue = [];
let current;
let timer;
let state = "saved";
let hasFailed = false;
let leave;
let retryNow;

export const unsent = () => queue.filter((edit) => !edit.isAnswered);
export const isUnanswered = (status) => [0, SIGNED_OUT, 502, 503, 504].includes(status);

/**
 * Adds an edit to the queue. It has:
 * - `url`, and perhaps `headers`.
 * - `fields()`, called once, when its turn comes. It returns an object or a FormData, or nothing
 *   to drop the edit.
 * - `answered({ status, text })`, if wanted. It returns false for an edit that was refused.
 * - `part`, if wanted: the id of the element that its answer will change.
 * - `post(body)`, for another way than `fetch` to get that answer.
 * - `key` and `delay`, for a text of which only the last counts: it takes the place of the last
 *   edit if that has the same key, and waits until the typing has paused for so many ms.
 */
export function send(edit) {
  const last = queue.at(-1);
  if (!last) hasFailed = false;
  else if (edit.key && last.key === edit.key && last !== current) queue.pop();
  queue.push({ post, ...edit });
  if (current) show(state);
  else proceed();
}

function proceed() {
  clearTimeout(timer);
  if (current) return;
  if (!queue.length) return finish();
  show("saving");
  const delay = queue.length === 1 && !leave && queue[0].delay;
  if (delay) timer = setTimeout(sendFirst, delay);
  else sendFirst();
}

async function sendFirst() {
  const edit = (current = queue[0]);
  let isAccepted = false;
  try {
    const fields = edit.fields();
    const answer = fields && (await deliver(edit, bodyOf(fields)));
    edit.isAnswered = true;
    isAccepted = !answer || (edit.answered?.(answer) !== false && answer.status < 400);
  } finally {
    hasFailed ||= !isAccepted;
    queue.shift();
    current = undefined;
    proceed();
  }
}

function bodyOf(fields) {
  const body = new FormData();
  for (const [name, value] of fields.entries?.() ?? Object.entries(fields)) body.append(name, value);
  const id = [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0"));
  body.set("edit_id", id.join(""));
  return body;
}

async function deliver(edit, body) {
  for (let tries = 0; ; tries++) {
    setToken(body);
    const answer = await edit.post(body).catch(() => ({ status: 0 }));
    if (!isUnanswered(answer.status)) return answer;
    show(answer.status === SIGNED_OUT ? "signed-out" : "retrying");
    await new Promise((resolve) => setTimeout((retryNow = resolve), RETRY_MS[tries] ?? RETRY_MS.at(-1)));
  }
}

window.addEventListener("online", () => retryNow?.());

async function post(body) {
  const { url, headers } = this;
  const response = await fetch(url, { method: "POST", body, headers, signal: AbortSignal.timeout(TIMEOUT_MS) });
  return { status: response.status, text: await response.text() };
}

function finish() {
  const then = leave;
  leave = undefined;
  show(hasFailed ? "failed" : "saved");
  if (!hasFailed) then?.();
}

function show(next) {
  document.documentElement.dataset.sender = state = next;
  for (const badge of document.querySelectorAll("[data-saved]")) {
    badge.dataset.saved = state;
    if (badge.textContent !== WORDS[state]) badge.textContent = WORDS[state];
  }
  document.dispatchEvent(new CustomEvent("sender:state", { detail: state }));
}

// The next page must have the latest edits in it, so links and ordinary forms wait for them.

function waitToLeave(event, again) {
  if (event.defaultPrevented || !unsent().length) return;
  event.preventDefault();
  leave = again;
  proceed();
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([href^='#'], [target])");
  const opensTab = event.ctrlKey || event.metaKey || event.shiftKey;
  // While an edit cannot be sent the wait may have no end, so the browser asks instead.
  if (link && !opensTab && state === "saving") waitToLeave(event, () => link.click());
});
document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  waitToLeave(event, () => form.requestSubmit(submitter?.form === form ? submitter : null));
});
window.addEventListener("beforeunload", (event) => unsent().length && event.preventDefault());
