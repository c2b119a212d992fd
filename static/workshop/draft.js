// The draft keeps itself. Until the server has it, the browser does too, for a crash or a closed tab.

import { send, unsent } from "../site/sender.js";
import { editor, form, replaceText, source, words } from "./code.js";

const KEEP_AFTER_MS = 800;
const UNSENT = `unsent-draft/${form.dataset.key}`;
const ORIGIN = `${UNSENT}/origin`;
const { tab, seen } = form.elements;
let refusal;

export function warn(text) {
  const notice = document.getElementById("draft-notice");
  notice.textContent = text;
  notice.hidden = !text;
  if (text) notice.parentElement.scrollTop = 0;
}

const forget = () => [UNSENT, ORIGIN].forEach((key) => localStorage.removeItem(key));

function sendDraft() {
  send({
    url: form.dataset.draft,
    key: "draft",
    delay: KEEP_AFTER_MS,
    fields: () => ({ source: source.value, tab: tab.value, seen: seen.value, bench: form.dataset.key }),
    answered({ status, text }) {
      if (status === 200) warn(text); // Another tab had newer work.
      if (status === 403) refusal = words.leftRoom;
      else if (status === 422) refusal = text;
      else refusal = status < 400 ? undefined : words.notKept;
    },
  });
}

document.addEventListener("sender:state", ({ detail: state }) => {
  const isOver = !unsent().length;
  const text = isOver ? (refusal ?? words.kept) : (words[state] ?? "");
  const status = document.getElementById("kept");
  if (status.textContent !== text) status.textContent = text;
  status.classList.toggle("error", isOver ? Boolean(refusal) : state === "retrying");
  if (isOver && !refusal && localStorage.getItem(UNSENT) === source.value) forget();
});

editor.session.on("change", () => {
  sendDraft();
  localStorage.setItem(UNSENT, source.value);
  localStorage.setItem(ORIGIN, JSON.stringify({ tab: tab.value, seen: seen.value }));
});

const left = localStorage.getItem(UNSENT);
if (left === source.value) forget();
else if (left !== null) {
  // If another page has written since, the server must keep its text as a version.
  const origin = JSON.parse(localStorage.getItem(ORIGIN));
  if (origin?.tab !== form.dataset.lastTab && origin?.seen !== seen.value) seen.value = -1;
  replaceText(left);
}
