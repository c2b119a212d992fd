// The digits that the player has crossed out. This browser keeps them, so they survive a reload.

import { fill } from "../site/words.js";

const keypad = () => document.getElementById("keypad");
const storageKey = `bulls-and-cows-notes-${keypad()?.dataset.game}`;

// Returns whether the digit is crossed out afterwards.
export function toggleNote(digit) {
  const before = keypad().dataset.crossedOut;
  const after = before.includes(digit) ? before.replace(digit, "") : before + digit;
  show(after);
  localStorage.setItem(storageKey, after);
  return after.includes(digit);
}

function show(crossedOut) {
  keypad().dataset.crossedOut = crossedOut;
  for (const key of keypad().querySelectorAll("[data-digit]")) {
    const { digit } = key.dataset;
    const label = crossedOut.includes(digit) ? fill(keypad().dataset.outLabel, { digit }) : digit;
    key.setAttribute("aria-label", label);
  }
}

if (keypad()) {
  show(localStorage.getItem(storageKey) ?? "");
  document.addEventListener("htmx:afterSettle", () => {
    if (!keypad()) localStorage.removeItem(storageKey); // The game is over.
  });
}
