// Choosing another language loses nothing that is typed, and Back does not undo it.

import { language } from "./words.js";

// Back may bring a page from before the choice. It is then loaded anew.
window.addEventListener("pageshow", ({ persisted }) => {
  const isRestored = persisted || performance.getEntriesByType("navigation")[0]?.type === "back_forward";
  const chosen = sessionStorage.getItem("language");
  if (!isRestored) sessionStorage.setItem("language", language);
  else if (chosen && chosen !== language) location.reload();
});

// The choice loads the page anew, so this tab holds the text in Django's fields until then.
// The editors keep their own.
const TYPED = "typed-before-language";
const BOXES = "[id^=id_]:is(textarea, [type=text], [type=number], [type=datetime-local])";

document.getElementById("choose-language")?.addEventListener("submit", () => {
  const texts = [...document.querySelectorAll(BOXES)].map(({ id, value, defaultValue }) => [id, value, value !== defaultValue]);
  sessionStorage.setItem(TYPED, JSON.stringify({ path: location.pathname, texts }));
});

const typed = JSON.parse(sessionStorage.getItem(TYPED));
sessionStorage.removeItem(TYPED);
for (const [id, text, isChanged] of typed?.path === location.pathname ? typed.texts : []) {
  const box = document.getElementById(id);
  // Unchanged text is either a refused form's, which has come back empty, or ours, now translated.
  if (box && (isChanged || !box.value)) box.value = text;
}
