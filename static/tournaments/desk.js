// Dropping files on the desk, and keeping its file fields in step with the server.

const desk = () => document.getElementById("desk");
const fileFields = () => [...desk().querySelectorAll("[type=file]")];

// The server keeps what it was sent. Sent again, a file would undo the edits made since.
document.addEventListener("htmx:beforeSend", ({ detail: { xhr } }) => {
  const sent = new Map(fileFields().map((field) => [field.id, field.files[0]]));
  xhr.addEventListener("readystatechange", () => {
    if (xhr.readyState !== XMLHttpRequest.DONE || xhr.status !== 200) return;
    for (const field of fileFields()) if (field.files[0] === sent.get(field.id)) field.value = "";
  });
});

for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    desk().classList.toggle("dropping", type === "dragover");
    if (type === "drop") send(event.dataTransfer.files);
  });
}

function send(files) {
  const field = fileFields().find((each) => !each.files.length) ?? fileFields()[0];
  field.files = files;
  field.dispatchEvent(new Event("change", { bubbles: true }));
}

// A text box has no line numbers, so it opens with the cursor at the fault.
htmx.onLoad((part) => {
  for (const box of part.querySelectorAll("textarea[data-place]")) {
    const [, line, column] = box.dataset.place.match(/^line (\d+), column (\d+)/) ?? [];
    if (!line) continue;
    const lines = box.value.split("\n");
    const at = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, column - 1);
    box.focus();
    box.setSelectionRange(at, at + 1);
    box.scrollTop = ((line - 4) * box.scrollHeight) / lines.length;
  }
});

// The page is long, so a new error is seldom where the button was.
const errors = () => [...desk().querySelectorAll(".problems, .errorlist, .error[data-announce]")];
let known = [];
document.addEventListener("htmx:beforeSwap", () => (known = errors().map((each) => each.textContent)));
document.addEventListener("htmx:afterSettle", () => {
  errors().find((each) => !known.includes(each.textContent))?.scrollIntoView({ block: "nearest" });
});
