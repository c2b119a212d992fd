// Keeps the crossed-out digits in this browser, so that they survive a reload.

const boxes = () => [...document.querySelectorAll("#notes input")];
const game = document.getElementById("notes")?.dataset.game;

if (game) {
  const key = `bulls-and-cows-notes-${game}`;
  const crossedOut = localStorage.getItem(key) ?? "";
  for (const box of boxes()) box.checked = crossedOut.includes(box.value);

  document.addEventListener("change", () => {
    localStorage.setItem(key, boxes().map((box) => (box.checked ? box.value : "")).join(""));
  });
  document.addEventListener("htmx:afterSettle", () => {
    if (!boxes().length) localStorage.removeItem(key); // The game is over.
  });
}
