// <button data-copy="ID"> copies the text of the field with that id.

import { siteWords } from "./words.js";

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const field = document.getElementById(button.dataset.copy);
  field.focus();
  field.setSelectionRange(0, field.value.length);
  button.textContent = (await copy(field.value)) ? siteWords.copied : siteWords.copyItYourself;
  document.getElementById("announcer").textContent = button.textContent;
});

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain HTTP has no clipboard API, but the old command copies the selection.
    return document.execCommand("copy");
  }
}
