// A card's QR code has the key after the #. It must not stay in the address, or in a page that
// the browser keeps for Back.

const KEY = /^[A-Z\d]{10}$/;
const box = document.getElementById("key");

function takeKey() {
  const key = location.hash.slice(1);
  if (KEY.test(key)) {
    box.value = key;
    box.form.querySelector("button").focus();
  }
  // A refusal is the answer to a POST. This also makes Reload and Back ask for the page by GET.
  history.replaceState(null, "", location.pathname);
}

takeKey();
window.addEventListener("hashchange", takeKey);
window.addEventListener("pagehide", () => (box.value = box.defaultValue = ""));

// A key that is typed as the room's code is posted too, so that the browser's history lacks it.
const code = document.getElementById("room-code");
code?.form.addEventListener("submit", (event) => {
  if (!KEY.test(code.value.toUpperCase().replace(/[\s-]/g, ""))) return;
  event.preventDefault();
  box.value = code.value;
  code.value = "";
  box.form.requestSubmit();
});

// The editor keeps its text and undo steps for this tab, and the next person must not find them.
for (const name of Object.keys(sessionStorage)) if (name.startsWith("place/")) sessionStorage.removeItem(name);
