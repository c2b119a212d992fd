// Ace, over the form's text box, which always has the same text.

import { fill } from "../site/words.js";

export const form = document.getElementById("editor");
export const source = form.elements.source;

const wording = document.getElementById("editor-words");
export const words = wording.dataset;

const messages = { ...ace.require("ace/lib/default_english_messages").defaultEnglishMessages };
for (const { dataset, textContent } of wording.content.children) {
  for (const key of dataset.keys.split(" ")) messages[key] = fill(textContent, { number: "$0", total: "$1" });
}
ace.config.setMessages(messages);
ace.config.set("useStrictCSP", true);
export const editor = ace.edit(source.parentElement.appendChild(document.createElement("div")), {
  value: source.value,
  mode: "ace/mode/python",
  useWorker: false,
  wrap: matchMedia("(width >= 52rem)").matches,
  showPrintMargin: false,
  showFoldWidgets: false,
  displayIndentGuides: false,
  enableKeyboardAccessibility: true,
  textInputAriaLabel: source.ariaLabel,
});
const { session } = editor;
editor.renderer.content.translate = false;
source.hidden = true;
editor.renderer.setScrollMargin(8, 8);
session.setNewLineMode("unix");
session.on("change", () => (source.value = editor.getValue()));

// These would load parts of Ace that the site does not serve.
for (const name of ["gotoline", "openCommandPalette", "showSettingsMenu", "goToNextError", "goToPreviousError"]) {
  editor.commands.removeCommand(name);
}

/** One step, which Ctrl-Z takes back. */
export function replaceText(text) {
  session.mergeUndoDeltas = false;
  editor.setValue(text, -1);
  indentAsTheFileDoes();
}

// Python refuses a mix of tabs and spaces. The first block says which this file has.

function indentAsTheFileDoes() {
  const indent = source.value.match(/^[^\s#].*:[ \t]*(?:#.*)?\n(?:[ \t]*\n)*(\t| +)/m)?.[1] ?? "    ";
  session.setOptions({ useSoftTabs: indent !== "\t", tabSize: indent === "\t" ? 4 : indent.length });
}

indentAsTheFileDoes();
editor.commands.on("afterExec", ({ command }) => ["paste", "undo", "redo"].includes(command.name) && indentAsTheFileDoes());

// Only Tab or a click takes a completion, so that Enter always starts a new line.

const names = Object.entries(JSON.parse(document.getElementById("completions").textContent));
const completer = {
  getCompletions(_editor, _session, { row, column }, typed, offer) {
    const isProse = /comment|string/.test(session.getTokenAt(row, column)?.type);
    const isWhole = names.some(([name]) => name === typed);
    const fitting = isProse || isWhole ? [] : names.filter(([name]) => name.startsWith(typed));
    offer(null, fitting.map(([value, docText]) => ({ value, docText, meta: "Tab" })));
  },
};
editor.setOptions({ enableBasicAutocompletion: [completer], enableLiveAutocompletion: true, liveAutocompletionThreshold: 2 });
editor.completer.keyboardHandler.bindKey("Return|Shift-Return", () => {
  editor.completer.detach();
  editor.execCommand("insertstring", "\n");
});
editor.completer.keyboardHandler.bindKey("Tab", () => {
  editor.completer.updateCompletions(true); // The list may lag behind the typing.
  if (editor.completer.activated) editor.completer.insertMatch();
  else editor.execCommand("indent");
});

// Ace's menu for touch screens pastes through the clipboard API, which plain HTTP lacks.

const paste = document.getElementById("paste");
paste.hidden = Boolean(navigator.clipboard) || !matchMedia("(any-pointer: coarse)").matches;
paste.addEventListener("input", () => {
  if (paste.value) editor.onPaste(paste.value);
  paste.value = "";
  editor.focus();
});

// Coming back to the page finds the cursor and the steps to undo as they were.

const PLACE = `place/${form.dataset.key}`;
const place = JSON.parse(sessionStorage.getItem(PLACE));
// Any other editor's goes too: on a shared computer, it may be the last person's.
for (const name of Object.keys(sessionStorage)) if (name.startsWith("place/")) sessionStorage.removeItem(name);
if (place?.text === source.value) {
  editor.moveCursorToPosition(place.cursor);
  session.setScrollTop(place.scrollTop);
  session.getUndoManager().fromJSON(place.steps);
}

window.addEventListener("pagehide", () => {
  const [cursor, scrollTop, steps] = [editor.getCursorPosition(), session.getScrollTop(), session.getUndoManager()];
  sessionStorage.setItem(PLACE, JSON.stringify({ text: source.value, cursor, scrollTop, steps }));
});
