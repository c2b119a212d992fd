// A student's editor: Ace over the form's text box, a draft that keeps itself, and faults in place.

import { send, unsent } from "../../site/sender.js";

const KEEP_AFTER_MS = 800;

const form = document.getElementById("editor");
const source = form.elements.source;
const press = (id) => document.getElementById(id).click();

ace.config.set("useStrictCSP", true);
const editor = ace.edit(source.parentElement.appendChild(document.createElement("div")), {
  value: source.value,
  mode: "ace/mode/python",
  useWorker: false,
  showPrintMargin: false,
  showFoldWidgets: false,
  displayIndentGuides: false,
  enableKeyboardAccessibility: true,
  textInputAriaLabel: source.ariaLabel,
});
source.hidden = true;
editor.commands.addCommands([
  { name: "try", bindKey: { win: "Ctrl-Enter", mac: "Cmd-Enter" }, exec: () => press("try") },
  { name: "save", bindKey: { win: "Ctrl-S", mac: "Cmd-S" }, exec: () => press("save") },
]);

// Keeping the draft. Until the server has it, the browser does too, for a crash or a closed tab.

const UNSENT = `unsent-draft/${form.dataset.bot}`;
const WORDS = {
  saving: "Sending…",
  saved: "Typing kept",
  retrying: "Kept in this browser only, until the server is back.",
};
let refusal;

function sendDraft() {
  send({
    url: form.dataset.draft,
    key: "draft",
    delay: KEEP_AFTER_MS,
    fields: () => ({ source: source.value, tab: form.elements.tab.value, seen: form.elements.seen.value }),
    answered({ status, text }) {
      if (status === 403) refusal = "Not kept: you are no longer in this room. Copy your code before you leave.";
      else if (status === 422) refusal = text;
      else refusal = status < 400 ? undefined : "Not kept. Copy your code before you leave.";
    },
  });
}

document.addEventListener("sender:state", ({ detail: state }) => {
  const isOver = !unsent().length;
  const text = isOver ? (refusal ?? WORDS.saved) : WORDS[state];
  const status = document.getElementById("kept");
  if (status.textContent !== text) status.textContent = text;
  status.classList.toggle("error", isOver ? Boolean(refusal) : state === "retrying");
  if (isOver && !refusal && localStorage.getItem(UNSENT) === source.value) localStorage.removeItem(UNSENT);
});

let awaited; // The key of the run whose replay should open, unless the student types on.

editor.session.on("change", () => {
  source.value = editor.getValue();
  awaited = undefined;
  sendDraft();
  localStorage.setItem(UNSENT, source.value);
});

const left = localStorage.getItem(UNSENT);
if (left === source.value) localStorage.removeItem(UNSENT);
else if (left !== null) {
  form.elements.seen.value = -1; // The server's draft may be the newer, so it becomes a version.
  editor.setValue(left, -1);
}

window.addEventListener("submit", ({ submitter, defaultPrevented }) => {
  if (defaultPrevented) return;
  if (submitter?.id === "download") setTimeout(() => form.removeAttribute("aria-busy"));
  // The next page is meant to have other text.
  if (submitter?.matches("#upload, [name=restore]")) localStorage.removeItem(UNSENT);
});

const { file, upload } = form.elements;
upload.addEventListener("click", (event) => {
  if (file.files.length) return;
  event.preventDefault();
  file.click();
});
file.addEventListener("change", () => file.files.length && form.requestSubmit(upload));

// Coming back from a replay finds the cursor and the chosen map as they were.

const PLACE = `place/${form.dataset.bot}`;
const maps = form.elements.map;
let chosenMap;
maps.addEventListener("change", () => (chosenMap = maps.value));
window.addEventListener("pagehide", () => {
  const [cursor, scrollTop] = [editor.getCursorPosition(), editor.session.getScrollTop()];
  sessionStorage.setItem(PLACE, JSON.stringify({ cursor, scrollTop, chosenMap }));
});

const place = JSON.parse(sessionStorage.getItem(PLACE));
if (place) {
  editor.moveCursorToPosition(place.cursor);
  editor.session.setScrollTop(place.scrollTop);
  if ([...maps.options].some((each) => each.value === place.chosenMap)) {
    maps.value = chosenMap = place.chosenMap;
  }
}

// Following the latest run.

let marker;
let marked;

function markProblem() {
  const problem = document.getElementById("problem");
  const run = problem && document.getElementById("outcome").dataset.run;
  if (run === marked) return;
  marked = run;
  editor.session.removeMarker(marker);
  editor.session.clearAnnotations();
  if (!problem) return;
  const row = problem.dataset.line - 1;
  marker = editor.session.addMarker(new ace.Range(row, 0, row, 1), "faulty-line", "fullLine");
  editor.session.setAnnotations([{ row, type: "error", text: problem.textContent }]);
  if (!editor.isRowFullyVisible(row)) editor.scrollToLine(row, true);
}

document.addEventListener("htmx:afterSettle", ({ detail: { requestConfig } }) => {
  const outcome = document.getElementById("outcome");
  if (requestConfig.verb === "post") {
    const isRefused = document.querySelector("[data-refusal]");
    const isUnchanged = requestConfig.parameters.source === source.value;
    const isTry = requestConfig.path === document.getElementById("try").getAttribute("hx-post");
    awaited = isTry && !isRefused && isUnchanged ? outcome.dataset.run : undefined;
    document.getElementById("panel").firstElementChild.scrollIntoView({ block: "nearest" });
  }
  markProblem();
  const replay = outcome.dataset.run === awaited && outcome.querySelector("[data-opens]");
  if (!replay) return;
  awaited = undefined;
  location.assign(replay.href);
});

markProblem();
