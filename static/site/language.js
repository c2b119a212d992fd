// Back may bring a page from before the visitor chose another language. It is then loaded anew.

import { language } from "./words.js";

window.addEventListener("pageshow", ({ persisted }) => {
  const isRestored = persisted || performance.getEntriesByType("navigation")[0]?.type === "back_forward";
  const chosen = sessionStorage.getItem("language");
  if (!isRestored) sessionStorage.setItem("language", language);
  else if (chosen && chosen !== language) location.reload();
});
