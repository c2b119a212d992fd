// Keys and full screen for a presentation. The slides themselves are links, which HTMX follows.

// Page Up and Page Down are what a presenter's remote sends.
const CONTROLS = {
  " ": "onward",
  ArrowRight: "onward",
  PageDown: "onward",
  ArrowLeft: "back",
  PageUp: "back",
  ArrowUp: "earlier",
  ArrowDown: "later",
  p: "pause",
  s: "skip",
};

// The ids of the controls whose keys were pressed while a slide was on its way.
const waiting = [];

function pressWaiting() {
  while (waiting.length && !document.querySelector("#slide .htmx-request")) {
    document.getElementById(waiting.shift())?.click();
  }
}

function controlFor({ key, target }) {
  if (key === "Enter") return target.matches("#slide a[hx-get]") && target.id;
  return !(key === " " && target.matches("button")) && CONTROLS[key];
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
  // Otherwise the next space would press the button again.
  document.getElementById("onward")?.focus();
}

function labelFullScreen() {
  const button = document.getElementById("full-screen");
  if (!button) return;
  button.hidden = !document.fullscreenEnabled;
  button.textContent = document.fullscreenElement ? button.dataset.exit : button.dataset.enter;
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "f" && !event.repeat) toggleFullScreen();
  const id = controlFor(event);
  if (!id) return;
  // A key with nothing to press, now or on the slide to come, still scrolls the page.
  if (!document.querySelector(`#${id}, #slide .htmx-request`)) return;
  event.preventDefault();
  // A key that is held down would run through to the winners.
  if (event.repeat) return;
  waiting.push(id);
  pressWaiting();
});

document.addEventListener("htmx:afterRequest", (event) => {
  if (!event.detail.successful) waiting.length = 0;
  setTimeout(pressWaiting); // HTMX drops a press until it is done with this request.
});

document.addEventListener("click", (event) => {
  if (event.target.closest("#full-screen")) toggleFullScreen();
});

document.addEventListener("fullscreenchange", labelFullScreen);
document.addEventListener("htmx:historyRestore", labelFullScreen);
labelFullScreen();
