// A script has no sentences of its own. It takes them from the page, and fills in their values.

export const language = document.documentElement.lang;

// The sentences of the scripts in this folder.
export const siteWords = document.getElementById("site-words").dataset;

// fill("Saved {name}.", { name }). A number is written as the page's language writes it.
export const fill = (sentence, values) =>
  sentence.replace(/\{(\w+)\}/g, (_, name) => values[name].toLocaleString(language));

// Such as "1:05".
export const onAClock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
