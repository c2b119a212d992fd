// A student's editor: Ace over the form's text box, a draft that keeps itself, and faults in place.

const KEEP_AFTER_MS = 800;
const RETRY_MS = 3000;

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

// Keeping the draft. Until the server has it, the browser does, even through a crash or a reload.

const UNSENT = `unsent-draft/${form.dataset.bot}`;
let timer;
let sending;

function tell(text, isError = false) {
  const status = document.getElementById("kept");
  if (status.textContent !== text) status.textContent = text;
  status.classList.toggle("error", isError);
}

function keepSoon(wait) {
  clearTimeout(timer);
  timer = setTimeout(keep, wait);
}

// Tells whether the server has answered.
async function keep() {
  clearTimeout(timer);
  await sending; // So that an older text cannot arrive last.
  const text = source.value;
  const body = new FormData(form);
  body.delete("file");
  sending = fetch(form.dataset.draft, { method: "POST", body }).catch(() => null);
  const response = await sending;
  if (response?.ok) {
    if (localStorage.getItem(UNSENT) === text) localStorage.removeItem(UNSENT);
    tell("Typing kept");
  } else if (response?.status === 422) {
    tell(await response.text(), true);
  } else if (response?.status === 403) {
    tell("Not kept: you are no longer in this room. Copy your code before you leave.", true);
  } else {
    tell("Kept in this browser only, until the server is back.", true);
    keepSoon(RETRY_MS);
    return false;
  }
  return true;
}

function noteTyping() {
  keepSoon(KEEP_AFTER_MS);
  localStorage.setItem(UNSENT, source.value);
}

let awaited; // The key of the run whose replay should open, unless the student types on.

editor.session.on("change", () => {
  source.value = editor.getValue();
  awaited = undefined;
  noteTyping();
});

const unsent = localStorage.getItem(UNSENT);
if (unsent === source.value) localStorage.removeItem(UNSENT);
else if (unsent !== null) {
  form.elements.seen.value = -1; // The server's draft may be the newer, so it becomes a version.
  editor.setValue(unsent, -1);
}

form.addEventListener("submit", async (event) => {
  const { submitter } = event;
  if (submitter?.id === "download") setTimeout(() => form.removeAttribute("aria-busy"));
  if (!submitter?.matches("#upload, [name=restore]") || localStorage.getItem(UNSENT) === null) return;
  // The next page will have other text, so the server must have this first.
  event.preventDefault();
  if (!(await keep())) return;
  localStorage.removeItem(UNSENT);
  form.requestSubmit(submitter.isConnected ? submitter : document.getElementById(submitter.id));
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
    if (!isUnchanged) noteTyping(); // The request may have put back an older draft.
    document.getElementById("panel").firstElementChild.scrollIntoView({ block: "nearest" });
  }
  markProblem();
  const replay = outcome.dataset.run === awaited && outcome.querySelector("[data-opens]");
  if (!replay) return;
  awaited = undefined;
  location.assign(replay.href);
});

markProblem();
