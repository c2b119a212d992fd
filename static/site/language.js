// Choosing another language loses nothing that is filled in, and Back does not undo it.

import { language } from "./words.js";

// Back may bring a page from before the choice. It is then loaded anew.
window.addEventListener("pageshow", ({ persisted }) => {
  const isRestored = persisted || performance.getEntriesByType("navigation")[0]?.type === "back_forward";
  const chosen = sessionStorage.getItem("language");
  if (!isRestored) sessionStorage.setItem("language", language);
  else if (chosen && chosen !== language) location.reload();
});

// The choice loads the page anew, so this tab holds what the visitor put in Django's fields until
// then. The other fields may come back translated, or newer. The editors keep their own.
const FILLED = "filled-before-language";
const FIELDS = "[id^=id_]:is(input, select, textarea):not([type=password], [type=file], [type=radio]:not(:checked))";
const content = (field) => (field.matches("[type=checkbox], [type=radio]") ? "checked" : "value");

function isChanged(field) {
  if (field.options) return field.selectedIndex !== Math.max(0, [...field.options].findIndex((each) => each.defaultSelected));
  return content(field) === "checked" ? field.checked !== field.defaultChecked : field.value !== field.defaultValue;
}

// Once a form has been answered, what was sent is its default and no longer looks changed.
// So a touched field counts too, and so does every field of a page that answers a POST.
const touched = new WeakSet();
document.addEventListener("input", ({ target }) => touched.add(target));

document.getElementById("choose-language")?.addEventListener("submit", ({ target }) => {
  const isOwn = (field) => "posted" in target.dataset || touched.has(field) || isChanged(field);
  const fields = [...document.querySelectorAll(FIELDS)].filter(isOwn).map((field) => [field.id, field[content(field)]]);
  sessionStorage.setItem(FILLED, JSON.stringify({ path: location.pathname, fields }));
});

// Not sooner, so that htmx hears of the changes.
document.addEventListener("DOMContentLoaded", () => {
  const filled = JSON.parse(sessionStorage.getItem(FILLED));
  sessionStorage.removeItem(FILLED);
  for (const [id, value] of filled?.path === location.pathname ? filled.fields : []) {
    const field = document.getElementById(id);
    if (!field || field.type === "hidden" || field[content(field)] === value) continue;
    field[content(field)] = value;
    field.closest("details")?.toggleAttribute("open", true);
    // As for the visitor's own change, which a live update then leaves alone.
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  }
});
