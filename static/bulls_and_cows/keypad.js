// The keys, on the screen and on a keyboard. They type a guess or, after "Cross out", make notes.

import { digitOf } from "../site/digits.js";
import { fill } from "../site/words.js";
import { toggleNote } from "./notes.js";
import { deleteDigit, field, typeDigit } from "./tiles.js";

const crossOutKey = () => document.getElementById("key-cross-out");
const isCrossingOut = () => crossOutKey().getAttribute("aria-pressed") === "true";
const words = () => document.getElementById("keypad").dataset;
const announce = (text) => (document.getElementById("announcer").textContent = text);

function setCrossingOut(isOn) {
  if (isOn !== isCrossingOut()) announce(isOn ? words().crossingOut : words().typing);
  crossOutKey().setAttribute("aria-pressed", isOn);
}

function pressDigit(digit) {
  if (isCrossingOut()) announce(fill(toggleNote(digit) ? words().isOut : words().isIn, { digit }));
  else typeDigit(digit);
}

document.addEventListener("click", ({ target, detail: isByPointer }) => {
  if (target.matches("#guess, #send-guess")) setCrossingOut(false);
  const key = target.closest(".keypad button");
  if (!key) return;
  if (isByPointer) field().focus({ preventScroll: true }); // So that Enter sends the guess.
  if (key === crossOutKey()) return setCrossingOut(!isCrossingOut());
  if (key.dataset.digit) pressDigit(key.dataset.digit);
  else deleteDigit();
  if (!isCrossingOut()) announce([...field().value].join(" "));
});

// A digit is meant for the game, even after a click on a button. The field takes no other character.
document.addEventListener("keydown", (event) => {
  if (!field() || event.ctrlKey || event.metaKey || event.altKey) return;
  const isInField = event.target === field();
  const digit = digitOf(event);
  if (digit) {
    field().focus();
    pressDigit(digit);
  } else if (event.key.toLowerCase() === "x") {
    setCrossingOut(!isCrossingOut());
  } else if (isCrossingOut() && (event.key === "Escape" || (event.key === "Enter" && isInField))) {
    setCrossingOut(false);
  } else if (!isInField || event.key.length > 1) {
    return;
  }
  event.preventDefault();
});

// A phone's own keyboard would cover the guesses.
function preferKeypad() {
  if (field() && matchMedia("(pointer: coarse)").matches) field().inputMode = "none";
}

preferKeypad();
document.addEventListener("htmx:afterSwap", preferKeypad);
