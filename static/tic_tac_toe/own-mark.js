// Draws a player's mark while the move is on its way. The server has said which cells are open,
// and which mark is next. Its answer replaces the board, so a refusal takes the mark back.

document.addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig } }) => {
  const cell = requestConfig.triggeringEvent?.submitter;
  if (!cell?.matches(".cell:not([aria-disabled])")) return;
  const face = [...cell.childNodes];
  const began = performance.now();
  cell.replaceChildren(document.getElementById("own-mark").content.cloneNode(true));
  cell.classList.add("new");

  xhr.addEventListener("loadend", () => {
    cell.replaceChildren(...face); // For when no answer came.
    cell.classList.remove("new");
    // The answer's mark goes on from where this one had got to.
    const strokes = document.querySelector(`#${cell.id} .mark`)?.getAnimations({ subtree: true });
    for (const stroke of strokes ?? []) stroke.currentTime = performance.now() - began;
  });
});
