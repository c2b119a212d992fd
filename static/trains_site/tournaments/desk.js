// The desk's files, typing and errors. Its edits reach the server through the site's sender.

import { send } from "../../site/sender.js";

const desk = document.getElementById("desk");
const TYPED = "textarea, input[type=text]";
const TYPING_MS = 300;

// Tells the server which field this is about, in case it has gone back to its first value.
desk.addEventListener("htmx:configRequest", ({ detail }) => {
  const { type, target } = detail.triggeringEvent;
  if (type === "change") detail.formData.set("changed", target.name);
});

// Sent again with the next edit, a file or a map would undo whatever came between.
desk.addEventListener("sender:queued", () => {
  for (const field of desk.querySelectorAll("[type=file], #chosen-map")) field.value = "";
});

// The draft keeps what is being typed, so that a reload finds it.
desk.addEventListener("input", ({ target }) => {
  if (!new URLSearchParams(location.search).has("draft")) nameDraft();
  if (!target.matches(TYPED)) return;
  send({
    url: desk.dataset.typing,
    key: target.name,
    delay: TYPING_MS,
    fields: () => ({ draft: desk.elements.draft.value, field: target.name, text: target.value }),
  });
});

const nameDraft = () => history.replaceState(history.state, "", desk.action + location.hash);
if ("posted" in desk.dataset) nameDraft(); // So that a reload does not post again.
document.addEventListener("htmx:replacedInHistory", ({ detail }) => (desk.action = detail.path));

for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    desk.classList.toggle("dropping", type === "dragover");
    if (type !== "drop") return;
    desk.elements.map.files = event.dataTransfer.files;
    desk.elements.map.dispatchEvent(new Event("change", { bubbles: true }));
  });
}

// A text box has no line numbers, so it shows a new fault with its cursor.
const marked = new WeakMap();
htmx.onLoad(() => {
  for (const box of desk.querySelectorAll("textarea[data-line]")) {
    const { line, column } = box.dataset;
    const place = `${line}:${column}`;
    if (!line || marked.get(box) === place) continue;
    marked.set(box, place);
    if (box === document.activeElement) continue;
    const lines = box.value.split("\n");
    const at = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, column - 1);
    if (document.activeElement.matches("body, [type=file], [data-checks]")) box.focus();
    box.setSelectionRange(at, at + 1);
    box.scrollTop = ((line - 4) * box.scrollHeight) / lines.length;
  }
});

// An open question has had the focus. HTMX would hand it back after every answer.
htmx.onLoad(() => desk.querySelector("[autofocus]")?.removeAttribute("autofocus"));

// The page is long, so a new error or question is seldom where the button was.
const errors = () => [...desk.querySelectorAll(".problems, .errorlist, .error[data-announce], .sheet-question")];
let known = [];
document.addEventListener("htmx:beforeSwap", () => (known = errors().map((each) => each.textContent)));
document.addEventListener("htmx:afterSettle", () => {
  errors().find((each) => !known.includes(each.textContent))?.scrollIntoView({ block: "nearest" });
});
