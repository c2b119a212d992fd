// Keeps what is typed on the desk through a swap, a reload, Back and signing in again.
// It is stored in the tab, because the server may not have heard of it yet.

const desk = () => document.getElementById("desk");
const fields = () => [...desk().querySelectorAll("input[id]:not([type=file]), select, textarea")];
const hidden = (name) => desk().querySelector(`[name=${name}]`).value;
const property = (field) => (field.type === "checkbox" ? "checked" : "value");
const valueOf = (field) => field[property(field)];
// A row's number means the same player only within one version of the list.
const keyOf = (field) => field.id + (field.closest(".lineup") ? hidden("lineup") : "");

const storageKey = () => `desk:${hidden("draft")}`;
const load = () => JSON.parse(sessionStorage.getItem(storageKey())) ?? {};
const save = (typed) => sessionStorage.setItem(storageKey(), JSON.stringify(typed));
const LONGEST = 400_000; // characters; a tab's storage holds about five million

document.addEventListener("input", ({ target }) => {
  if (!fields().includes(target)) return;
  const value = valueOf(target);
  save({ ...load(), [keyOf(target)]: value.length > LONGEST ? undefined : value });
});

// For what the server has answered, the page is right. Anything typed since is put back.
function restore(answered) {
  const typed = load();
  const kept = {};
  for (const field of fields()) {
    const key = keyOf(field);
    if (!(key in typed)) continue;
    if (typed[key] !== answered[key] && typed[key] !== valueOf(field)) field[property(field)] = typed[key];
    kept[key] = valueOf(field);
  }
  save(kept);
}

const sent = new WeakMap();
document.addEventListener("htmx:beforeSend", ({ detail }) => sent.set(detail.xhr, load()));
document.addEventListener("htmx:afterSwap", ({ detail }) => restore(sent.get(detail.xhr) ?? {}));
document.addEventListener("htmx:historyRestore", () => restore({}));
restore("posted" in desk().dataset ? load() : {});

// The address has to name the draft as soon as there is something to lose.
const nameDraft = () => history.replaceState(history.state, "", desk().action + location.hash);
function nameDraftOnce() {
  if (!new URLSearchParams(location.search).has("draft")) nameDraft();
}
document.addEventListener("input", nameDraftOnce);
window.addEventListener("hashchange", nameDraftOnce);
if ("posted" in desk().dataset) nameDraft(); // So that a reload does not post again.
