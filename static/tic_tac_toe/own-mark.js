// Draws a player's mark while the move is on its way. The server has said which cells are open,
// and which mark is next. Its answer is morphed over the board, so a refusal takes the mark back.

let drawn;

document.addEventListener("sender:sending", ({ target: cell }) => {
  if (!cell.matches(".cell:not([aria-disabled])")) return;
  drawn = { cell, face: [...cell.childNodes] };
  cell.replaceChildren(document.getElementById("own-mark").content.cloneNode(true));
  cell.classList.add("new");
});

document.addEventListener("htmx:afterSwap", () => (drawn = undefined));
document.addEventListener("htmx:responseError", () => {
  drawn?.cell.replaceChildren(...drawn.face);
  drawn?.cell.classList.remove("new");
  drawn = undefined;
});
