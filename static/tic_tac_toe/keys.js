// The keys 1 to 9 play the cell with that number.

document.addEventListener("keydown", (event) => {
  const shortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (shortcut || event.repeat || event.target.matches("input, textarea")) return;
  const cell = document.getElementById(`cell-${event.key}`);
  cell?.focus();
  cell?.click();
});
