// Keys and full screen for a presentation. The slides themselves are links, which HTMX follows.

const fullScreen = document.getElementById("full-screen");
// Page Up and Page Down are what a presenter's remote sends.
const CONTROLS = {
  " ": "onward",
  ArrowRight: "onward",
  PageDown: "onward",
  ArrowLeft: "back",
  PageUp: "back",
  ArrowUp: "earlier",
  ArrowDown: "later",
  f: "full-screen",
};

document.addEventListener("keydown", (event) => {
  const control = document.getElementById(CONTROLS[event.key]);
  if (!control || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === " " && event.target.matches("button")) return;
  event.preventDefault();
  // A key that is held down would run through to the winners.
  if (!event.repeat) control.click();
});

fullScreen.hidden = !document.fullscreenEnabled;

fullScreen.addEventListener("click", () => {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
  // Otherwise the next space would press this button again.
  document.getElementById("onward")?.focus();
});

document.addEventListener("fullscreenchange", () => {
  fullScreen.textContent = document.fullscreenElement ? "Exit full screen" : "Full screen";
});
