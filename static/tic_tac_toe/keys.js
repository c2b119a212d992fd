// The keys 1 to 9 play the cell with that number, and the arrows step through a review.

import { digitOf } from "../site/digits.js";

const STEPS = { ArrowLeft: "step-back", ArrowRight: "step-on" };

document.addEventListener("keydown", (event) => {
  const shortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (shortcut || event.repeat || event.target.matches("input, textarea")) return;
  const control = document.getElementById(STEPS[event.key] ?? `cell-${digitOf(event)}`);
  control?.focus();
  control?.click();
});
