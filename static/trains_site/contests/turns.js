// Beside a replay, shows the bot's latest turn up to the current step.

const replay = document.getElementById("replay");
const turns = [...document.querySelectorAll("[data-from-step]")];

new MutationObserver(() => {
  const current = turns.findLast((turn) => Number(turn.dataset.fromStep) <= replay.dataset.step);
  for (const turn of turns) turn.hidden = turn !== current;
}).observe(replay, { attributeFilter: ["data-step"] });
