// What every page with HTMX needs: spoken updates, and a word when the server is gone.

const announcer = document.getElementById("announcer");
const trouble = document.getElementById("trouble");
const RETRY_MS = 2000;
let retry;

// A live region is only read out if it stays in the page, so swapped parts lend it their text.
document.addEventListener("htmx:afterSettle", ({ target }) => {
  const parts = [...target.querySelectorAll("[data-announce]")];
  const text = parts.map((part) => part.dataset.announce || part.textContent.trim()).join(" ");
  if (text) announcer.textContent = text;

  // The focused control may be gone, such as the guess field after a win.
  if (document.activeElement === document.body) {
    target.querySelector("[data-next]")?.focus({ preventScroll: true });
  }
});

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  const { status } = detail.xhr;
  if (detail.successful) trouble.textContent = "";
  else if (status >= 400 && status < 500) refused(detail);
  else if (status >= 500) waitForServer();
});
document.addEventListener("htmx:sendError", waitForServer);
document.addEventListener("htmx:timeout", waitForServer);

function refused({ xhr, requestConfig }) {
  // What a poll was watching is gone, and the whole page can say so best.
  if (requestConfig.verb === "get") return location.reload();
  const page = new DOMParser().parseFromString(xhr.responseText, "text/html");
  trouble.textContent = page.querySelector(".lead")?.textContent ?? "That was refused.";
}

function waitForServer() {
  trouble.textContent = "The server is not answering. Trying again…";
  clearTimeout(retry);
  retry = setTimeout(async () => {
    const health = await fetch(trouble.dataset.health).catch(() => null);
    if (health?.ok) trouble.textContent = "";
    else waitForServer();
  }, RETRY_MS);
}
