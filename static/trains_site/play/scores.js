// Counts the final score up, part by part, on the map. A click on a part shows it again.

import { flag, isCalm } from "./board.js";

const PART_MS = 800;
const WHOLE_MS = 9000;
const parts = () => [...document.querySelectorAll("[data-part]")];

// A swap resets the page's classes, so the count is kept here, as indices of the parts.
let shown;
let uncounted = [];
let timer;

export function showScores() {
  const part = parts()[shown];
  const { highlighted, marked } = part ? JSON.parse(part.dataset.part) : { highlighted: [], marked: [] };
  flag("connection", "highlighted", highlighted);
  flag("city", "marked", marked);
  document.getElementById("game").classList.toggle("counting", Boolean(timer));
  parts().forEach((each, index) => {
    each.setAttribute("aria-pressed", index === shown);
    each.classList.toggle("uncounted", uncounted.includes(index));
  });
  for (const player of document.querySelectorAll(".scores > li")) {
    const counted = [...player.querySelectorAll("[data-part]:not(.uncounted)")];
    const total = counted.reduce((sum, each) => sum + Number(each.dataset.points), 0);
    player.querySelector(".total")?.replaceChildren(total);
    // The order of the list would give the winner away.
    player.style.order = timer ? player.dataset.seat : "";
  }
}

function finish() {
  clearInterval(timer);
  timer = undefined;
  uncounted = [];
}

/** Everyone's segments, then their destinations, then their paths, so that the winner is a surprise. */
export function countUp() {
  if (isCalm()) return;
  const places = parts().map((part) => [...part.parentNode.children].indexOf(part));
  uncounted = [...places.keys()].reverse().sort((a, b) => places[a] - places[b]);
  timer = setInterval(() => {
    shown = uncounted.shift();
    if (shown === undefined) finish();
    showScores();
  }, Math.min(PART_MS, WHOLE_MS / uncounted.length));
}

document.addEventListener("click", ({ target }) => {
  if (!target.closest(".scores")) return;
  finish();
  shown = parts().indexOf(target.closest("[data-part]"));
  showScores();
});
