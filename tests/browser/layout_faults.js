// What is wrong with the page at its present width. Long names in the tests end in "son" and a letter.
() => {
  const LEAST_SIZE = 24; // WCAG 2.2, 2.5.8
  const LEAST_FIELD_WIDTH = 64;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest(".visually-hidden, .skip-link");
  const describe = (element) => element.outerHTML.replace(/\s+/g, " ").slice(0, 90);
  const faults = [];

  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");

  for (const control of document.querySelectorAll("button, .button, input, select, textarea, summary")) {
    if (!isShown(control) || control.matches(".ace_text-input")) continue; // The editor is its face.
    const isTick = control.matches("[type=checkbox], [type=radio]");
    const { width, height } = ((isTick && control.labels[0]) || control).getBoundingClientRect();
    const leastWidth = !isTick && control.matches("input, select") ? LEAST_FIELD_WIDTH : LEAST_SIZE;
    if (width < leastWidth || height < LEAST_SIZE) faults.push(`too small: ${describe(control)}`);
  }

  const isClipped = (box, element) => {
    for (; element; element = element.parentElement) {
      const { overflowX, overflowY, clipPath, webkitLineClamp } = getComputedStyle(element);
      // On purpose: for screen readers only, or the first lines of a text that is whole elsewhere.
      if (clipPath === "inset(50%)" || webkitLineClamp !== "none") return false;
      const frame = element.getBoundingClientRect();
      const cuts = (overflow) => overflow === "hidden" || overflow === "clip";
      if (cuts(overflowX) && box.right > frame.right + 1) return true;
      if (cuts(overflowY) && box.top + box.height / 2 > frame.bottom) return true;
      if (overflowX === "auto" || overflowY === "auto") return false; // It can be scrolled to.
    }
    return false;
  };

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const hasOwnFrame = text.parentElement.closest("textarea, select, .ace_editor, .art, svg.zoomed");
    if (!isShown(text.parentElement) || hasOwnFrame) continue;
    if (/\w object \(/.test(text.data)) faults.push(`a row with no name: ${text.data.trim()}`);
    // A name's last letter, and the text's last letter in the made-up language.
    for (const name of text.data.matchAll(/Williamson[A-Z]|[à-žƀ-ɏḀ-ỿ](?=\P{L}*$)/gu)) {
      const lastLetter = new Range();
      lastLetter.setStart(text, name.index + name[0].length - 1);
      lastLetter.setEnd(text, name.index + name[0].length);
      if (isClipped(lastLetter.getBoundingClientRect(), text.parentElement)) {
        faults.push(`cut short: ${describe(text.parentElement)}`);
      }
    }
  }
  return faults;
}
