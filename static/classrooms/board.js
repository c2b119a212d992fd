// The keyboard, or a presenter's remote, steps through a game and leads back to the room.

const CONTROLS = {
  ArrowLeft: "step-back",
  PageUp: "step-back",
  ArrowRight: "step-on",
  PageDown: "step-on",
  Escape: "back",
};

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || !(event.key in CONTROLS)) return;
  event.preventDefault();
  document.getElementById(CONTROLS[event.key]).click();
});
