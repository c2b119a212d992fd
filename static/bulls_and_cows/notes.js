// Keeps the crossed-out digits in this browser, so that they survive a reload.

const notes = document.getElementById("notes");

if (notes) {
  const key = `bulls-and-cows-notes-${notes.dataset.game}`;
  const boxes = [...notes.querySelectorAll("input")];
  const crossedOut = localStorage.getItem(key) ?? "";
  for (const box of boxes) box.checked = crossedOut.includes(box.value);

  notes.addEventListener("change", () => {
    localStorage.setItem(key, boxes.map((box) => (box.checked ? box.value : "")).join(""));
  });
  document.addEventListener("htmx:afterSettle", () => {
    if (!notes.isConnected) localStorage.removeItem(key);
  });
}
