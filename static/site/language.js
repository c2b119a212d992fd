// Choosing another language loses nothing that is filled in, and Back does not undo it.

import { language } from "./words.js";

// Back may bring a page from before the choice. It is then loaded anew.
window.addEventListener("pageshow", ({ persisted }) => {
  const isRestored = persisted || performance.getEntriesByType("navigation")[0]?.type === "back_forward";
  const chosen = sessionStorage.getItem("language");
  if (!isRestored) sessionStorage.setItem("language", language);
  else if (chosen && chosen !== language) location.reload();
});

// The choice loads the page anew, so this tab holds the contents of Django's fields until then.
// The editors keep their own.
const FILLED = "filled-before-language";
const FIELDS = "[id^=id_]:is(input, select, textarea):not([type=hidden], [type=password], [type=file])";
const content = (field) => (field.matches("[type=checkbox], [type=radio]") ? "checked" : "value");

document.getElementById("choose-language")?.addEventListener("submit", () => {
  const fields = [...document.querySelectorAll(FIELDS)].map((field) => {
    const value = field[content(field)];
    return { id: field.id, value, isUnchangedText: value === field.defaultValue };
  });
  sessionStorage.setItem(FILLED, JSON.stringify({ path: location.pathname, fields }));
});

// Not sooner, so that htmx hears of the changes.
document.addEventListener("DOMContentLoaded", () => {
  const filled = JSON.parse(sessionStorage.getItem(FILLED));
  sessionStorage.removeItem(FILLED);
  for (const { id, value, isUnchangedText } of filled?.path === location.pathname ? filled.fields : []) {
    const field = document.getElementById(id);
    // Unchanged text is either a refused form's, which has come back empty, or ours, now translated.
    if (!field || field[content(field)] === value || (isUnchangedText && field.value)) continue;
    field[content(field)] = value;
    field.dispatchEvent(new Event("change", { bubbles: true }));
  }
});
