// On a phone the tree is taller than the screen, so each step brings its board into view.

document.addEventListener("htmx:afterSettle", ({ detail }) => {
  const wasStep = detail.requestConfig?.elt.id.startsWith("step-");
  const node = wasStep && document.querySelector(".node.current");
  (node || document.querySelector(".node.root")).scrollIntoView({ block: "nearest" });
});
