// The one way to swap: HTMX's answer is morphed into the page, so elements stay, and with them
// the focus, the caret and the scroll. What the visitor has typed, ticked, chosen or opened stays
// too, except in the answer to the request that sent it. Nothing in data-preserve is touched.

const CONTROL = "input:not([type=hidden], [type=file]), textarea, select";
const stateOf = (control) => (["checkbox", "radio"].includes(control.type) ? "checked" : "value");
const isHtmx = (node) => node.matches?.("[hx-get], [hx-post]");

const touched = new WeakMap(); // When each control was last changed, by the count below.
let changes = 0;
let request; // The visitor's request that is being answered. A live update has none.

document.addEventListener("input", ({ target }) => {
  const group = target.type === "radio" ? document.getElementsByName(target.name) : [target];
  for (const control of group) touched.set(control, ++changes);
}, { capture: true });

/** What a request that this element makes now can know of. */
export const madeBy = (element) => ({ form: element.form ?? element.closest("form"), changes });

document.addEventListener("htmx:configRequest", ({ detail }) => (detail.made ??= madeBy(detail.elt)));
document.addEventListener("htmx:beforeSwap", ({ detail: { requestConfig } }) => {
  request = requestConfig.elt.matches("[data-refreshing]") ? undefined : requestConfig.made;
});

function isKept(control, fresh) {
  if (control.name !== fresh.name || control.type !== fresh.type) return false;
  const isSame = control[stateOf(control)] === fresh[stateOf(fresh)];
  const wasSent = control.form && control.form === request?.form;
  if (wasSent && (touched.get(control) ?? 0) <= request.changes) {
    // An answer may fill a control in, as a hint does. A live update must not take that back.
    if (!isSame) touched.set(control, request.changes);
    return false;
  }
  if (isSame && !request) touched.delete(control);
  return touched.has(control);
}

// An element that came in with an animation does so again when it says something new.
const animated = new WeakSet();
document.addEventListener("animationstart", ({ target }) => animated.add(target));

function animateAgain(elements) {
  for (const element of elements) element.style.animationName = "none";
  for (const element of elements) element.getAnimations(); // Makes the browser take note.
  for (const element of elements) element.style.animationName = "";
}

function morph(target, fragment) {
  const kept = new Map();
  const wereHtmx = [];
  const renewed = [];
  const callbacks = {
    beforeNodeMorphed(node, fresh) {
      if (fresh.matches?.("[data-preserve]") && node.id === fresh.id) return false;
      if (node.matches?.(CONTROL) && isKept(node, fresh)) kept.set(node, node[stateOf(node)]);
      if (isHtmx(node) && !isHtmx(fresh)) wereHtmx.push(node);
      if (animated.has(node) && node.textContent !== fresh.textContent) renewed.push(node);
    },
    beforeAttributeUpdated(name, element, change) {
      if (name === "open") return Boolean(request) && change === "update";
      return !(kept.has(element) && name === stateOf(element));
    },
  };
  const parent = target.parentElement;
  const { id } = target;
  Idiomorph.morph(target, [...fragment.children], { callbacks });
  for (const [control, state] of kept) {
    const isChoice = control.matches("select") && [...control.options].some(({ value }) => value === state);
    if (isChoice) control.value = state;
  }
  wereHtmx.forEach((element) => htmx.process(element)); // So that it drops their listeners.
  animateAgain(renewed);
  return target.isConnected ? target : (document.getElementById(id) ?? parent);
}

htmx.defineExtension("morph", {
  isInlineSwap: (style) => style === "morph",
  handleSwap(style, target, fragment, settling) {
    if (style !== "morph") return false;
    const swapped = morph(target, fragment.nodeType === Node.ELEMENT_NODE ? { children: [fragment] } : fragment);
    settling.elts = settling.elts.map((each) => (each === target ? swapped : each));
    return [swapped];
  },
});
