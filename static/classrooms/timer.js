// Counts a round's timer down. It is the server that ends the round.

import { onAClock } from "../site/words.js";

const LAST_SECONDS = 10;
const deadlines = new WeakMap();

function tick() {
  for (const timer of document.querySelectorAll(".timer")) {
    // From the seconds that were left, since this device's clock may be wrong.
    if (!deadlines.has(timer)) deadlines.set(timer, Date.now() + timer.dataset.seconds * 1000);
    const left = Math.max(0, Math.ceil((deadlines.get(timer) - Date.now()) / 1000));
    timer.textContent = onAClock(left);
    timer.classList.toggle("running-out", left <= LAST_SECONDS);
  }
}

setInterval(tick, 250);
document.addEventListener("htmx:afterSettle", ({ target }) => {
  for (const timer of target.querySelectorAll(".timer")) deadlines.delete(timer);
  tick();
});
