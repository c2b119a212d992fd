// Beside a replay, shows the bot's latest turn up to the current step, and leads to its next.

const element = (id) => document.getElementById(id);
const turns = () => [...document.querySelectorAll("[data-from-step]")];
const stepOf = (turn) => Number(turn.dataset.fromStep);
const step = () => Number(element("replay").dataset.step);
const nextTurn = () => stepOf(turns().find((turn) => stepOf(turn) > step()) ?? turns()[0]);

new MutationObserver(() => {
  if (!element("my-turn")) return;
  const current = turns().findLast((turn) => stepOf(turn) <= step());
  for (const turn of turns()) turn.hidden = turn !== current;
  element("my-turn").search = `step=${nextTurn()}`;
}).observe(document.body, { subtree: true, attributeFilter: ["data-step"] });

document.addEventListener("click", (event) => {
  if (event.target.id !== "my-turn" || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  element("slider").value = nextTurn();
  element("slider").dispatchEvent(new Event("input", { bubbles: true }));
});

// A swap keeps the replay that is here, so the server need not build it again.
document.addEventListener("htmx:configRequest", ({ detail }) => {
  const run = element("replay")?.parentElement.dataset.run;
  if (run) detail.headers["Shown-Replay"] = run;
  else delete detail.headers["Shown-Replay"]; // It may have been there when this was queued.
});
