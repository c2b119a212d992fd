// An `.outcome` names the text that it is about. Its error is marked at its line, and once the
// editor has other text, both the outcome and the mark say so.

import { editor, source } from "./code.js";

const { session } = editor;
const notice = document.getElementById("outdated");
const outcomes = () => [...document.querySelectorAll(".outcome")];
const isShown = (element) => Boolean(element.offsetParent);
const isCurrent = (outcome) => outcome.dataset.source === source.value;
let mark;

export function showMarks() {
  for (const outcome of outcomes()) outcome.classList.toggle("outdated", !isCurrent(outcome));
  notice.hidden = !outcomes().some((outcome) => isShown(outcome) && !isCurrent(outcome) && !outcome.matches(".superseded"));

  const current = outcomes().filter(isCurrent).sort((a, b) => isShown(b) - isShown(a));
  const problem = current.map((outcome) => outcome.querySelector(".problem[data-line]")).find(Boolean);
  if (problem) markLine(problem);
  else if (current.length) clearMark();
  else if (mark) draw("outdated-line", "warning", `${notice.textContent} ${mark.text}`);
}

function markLine(problem) {
  const [row, text] = [problem.dataset.line - 1, problem.querySelector("p").textContent];
  const isNew = mark?.text !== text;
  clearMark();
  mark = { text, anchor: session.doc.createAnchor(row, 0) }; // It moves with its line.
  if (problem.matches(".evidence")) draw("blamed-line", "info", text); // It runs, but misses a goal.
  else draw("faulty-line", "error", text);
  if (isNew && !editor.isRowFullyVisible(row)) editor.scrollToLine(row, true);
}

function draw(style, type, text) {
  const { row } = mark.anchor;
  session.removeMarker(mark.id);
  mark.id = session.addMarker(new ace.Range(row, 0, row, Infinity), style, "fullLine");
  session.setAnnotations([{ row, type, text }]);
}

function clearMark() {
  if (!mark) return;
  mark.anchor.detach();
  session.removeMarker(mark.id);
  session.clearAnnotations();
  mark = undefined;
}

session.on("change", () => queueMicrotask(showMarks)); // Once the anchor has moved.

document.addEventListener("click", ({ target }) => {
  const problem = target.closest(".to-line")?.closest(".problem");
  if (!problem) return;
  editor.gotoLine(Number(problem.dataset.line), Infinity);
  editor.focus();
});
