// The keys 1 to 9 play the cell with that number, and the arrows step through a review.

const STEPS = { ArrowLeft: "step-back", ArrowRight: "step-on" };

document.addEventListener("keydown", (event) => {
  const shortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (shortcut || event.repeat || event.target.matches("input, textarea")) return;
  // The key's place, because the digit row of a French keyboard types "&é" without Shift.
  const digit = event.code.match(/^Digit(\d)$/)?.[1] ?? event.key;
  const control = document.getElementById(STEPS[event.key] ?? `cell-${digit}`);
  control?.focus();
  control?.click();
});
