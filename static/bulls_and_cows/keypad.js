// The on-screen keys.

const CODE_LENGTH = 4;

document.addEventListener("click", ({ target }) => {
  const key = target.closest(".keypad button");
  if (!key) return;
  const field = document.getElementById("guess");
  if (!key.dataset.digit) field.value = field.value.slice(0, -1);
  else if (field.value.length < CODE_LENGTH) field.value += key.dataset.digit;
  document.getElementById("announcer").textContent = [...field.value].join(" ");
});

// With a mouse, the field keeps the focus, so that Enter sends the guess.
document.addEventListener("mousedown", (event) => {
  if (event.target.closest(".keypad")) event.preventDefault();
});

// A digit is meant for the guess, even after a click on a note or a button.
document.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
  if (/^\d$/.test(key) && !(ctrlKey || metaKey || altKey)) document.getElementById("guess")?.focus();
});

// Each guess pushes the keys down a row.
document.addEventListener("htmx:afterSettle", ({ detail }) => {
  if (detail.requestConfig?.elt.id !== "turn") return;
  document.querySelector(".keypad")?.scrollIntoView({ block: "nearest" });
});

// A phone's own keyboard would cover the guesses.
function preferKeypad() {
  const field = document.getElementById("guess");
  if (field && matchMedia("(pointer: coarse)").matches) field.inputMode = "none";
}

preferKeypad();
document.addEventListener("htmx:afterSwap", preferKeypad);
