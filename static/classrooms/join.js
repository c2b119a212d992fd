// A card's QR code has the key after the #. It must not stay in the address, or in a page that
// the browser keeps for Back.

const box = document.getElementById("key");

function takeKey() {
  const key = location.hash.slice(1);
  if (/^[A-Z\d]{10}$/.test(key)) {
    box.value = key;
    box.form.querySelector("button").focus();
  }
  // A refusal is the answer to a POST. This also makes Reload and Back ask for the page by GET.
  history.replaceState(null, "", location.pathname);
}

takeKey();
window.addEventListener("hashchange", takeKey);
window.addEventListener("pagehide", () => (box.value = box.defaultValue = ""));

// The editor keeps its text and undo steps for this tab, and the next person must not find them.
for (const name of Object.keys(sessionStorage)) if (name.startsWith("place/")) sessionStorage.removeItem(name);
