// Some browsers keep a page for Back in spite of "no-store". Its student may have left since.

if (document.querySelector(".leave")) {
  window.addEventListener("pagehide", ({ persisted }) => (document.body.hidden = persisted));
  window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}
