// Whose turn it is, beyond the page's heading: the turn's clock, and the tab's title and icon.

import { onAClock } from "../../site/words.js";

const TICK_MS = 250;
const HURRY_SECONDS = 10;

const element = (id) => document.getElementById(id);
const icon = document.querySelector("link[rel=icon]");
const usual = { title: document.title, icon: icon.href };
const calling = document.querySelector("link#calling-icon").href;
let endsAt; // By this page's own clock, since the device's time of day may be wrong.

function showClock() {
  const clock = element("turn-clock");
  if (!clock) return;
  const left = Math.max(0, Math.ceil((endsAt - performance.now()) / 1000));
  clock.textContent = onAClock(left);
  if (left > HURRY_SECONDS || clock.matches(".hurry")) return;
  clock.classList.add("hurry");
  if (clock.dataset.hurry) element("announcer").textContent = clock.dataset.hurry;
}

function showTab() {
  const isAsked = element("game").matches(".pick, .play") && !element("draw-to-save");
  const calls = document.hidden && isAsked;
  document.title = calls ? `● ${element("game").querySelector("h1").textContent} · ${usual.title}` : usual.title;
  const wanted = calls ? calling : usual.icon;
  if (icon.href !== wanted) icon.href = wanted;
}

function showTurn() {
  endsAt = performance.now() + 1000 * element("turn-clock")?.dataset.seconds;
  showClock();
  showTab();
}

document.addEventListener("htmx:afterSettle", ({ target }) => target.id === "game" && showTurn());
document.addEventListener("visibilitychange", showTab);
setInterval(showClock, TICK_MS);
showTurn();
