// Counts the final score up, part by part, on the map. A click on a part shows it again.

import { flag, isCalm } from "./board.js";

const PART_MS = 800;
const WHOLE_MS = 9000;
let timer;

function showPart(part) {
  const { highlighted, marked } = part ? JSON.parse(part.dataset.part) : { highlighted: [], marked: [] };
  flag("connection", "highlighted", highlighted);
  flag("city", "marked", marked);
  for (const each of document.querySelectorAll("[data-part]")) each.setAttribute("aria-pressed", each === part);
}

function showTotals() {
  for (const player of document.querySelectorAll(".scores > li")) {
    const counted = [...player.querySelectorAll("[data-part]:not(.uncounted)")];
    const total = counted.reduce((sum, part) => sum + Number(part.dataset.points), 0);
    player.querySelector(".total").textContent = total;
    // The order of the list would give the winner away.
    player.style.order = player.closest(".counting") ? player.querySelector(".seat-badge").textContent : "";
  }
}

function finish() {
  clearInterval(timer);
  for (const each of document.querySelectorAll(".uncounted")) each.classList.remove("uncounted");
  document.getElementById("game").classList.remove("counting");
  showTotals();
}

/** Everyone's segments, then their destinations, then their paths, so that the winner is a surprise. */
export function countUp() {
  if (isCalm()) return;
  const inTurn = (part) => [...part.parentNode.children].indexOf(part);
  const parts = [...document.querySelectorAll("[data-part]")].reverse().sort((a, b) => inTurn(a) - inTurn(b));
  for (const part of parts) part.classList.add("uncounted");
  document.getElementById("game").classList.add("counting");
  showTotals();
  timer = setInterval(() => {
    const part = parts.shift();
    showPart(part);
    if (!part?.isConnected) return finish();
    part.classList.remove("uncounted");
    showTotals();
  }, Math.min(PART_MS, WHOLE_MS / parts.length));
}

document.addEventListener("click", ({ target }) => {
  if (!target.closest(".scores")) return;
  finish();
  showPart(target.closest("[data-part]"));
});
