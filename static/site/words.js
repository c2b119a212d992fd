// A script has no sentences of its own. It takes them from the page, and fills in their values.

export const language = document.documentElement.lang;

// The sentences of the scripts in this folder.
export const siteWords = document.getElementById("site-words").dataset;

// fill("Saved {name}.", { name }). A number is written as the page's language writes it.
export const fill = (sentence, values) =>
  sentence.replace(/\{(\w+)\}/g, (_, name) => values[name].toLocaleString(language));

// Such as "red, green and blue".
export const allOf = (items) => new Intl.ListFormat(language === "en" ? "en-GB" : language).format(items);
