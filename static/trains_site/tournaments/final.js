// Plays the final on the map, from the steps of games/trains_site/tournaments/show/final.py.
// While it plays, the big button skips ahead: first to the scoring, and then to the result.

const PAUSE_MS = { start: 2000, news: 2000, ejection: 3500, end: 2000, scoring: 2500 };
const BUILDING_MS = 30_000; // For all the acquisitions together,
const ACQUISITION_MS = { min: 300, max: 1000 }; // within these bounds for each.
const LONG_SENTENCE = 85;

const element = (id) => document.getElementById(id);
const calm = matchMedia("(prefers-reduced-motion: reduce)");

let steps = [];
let at = 0;
let timer;

const isOver = () => at === steps.length - 1;
const endOfPlay = () => steps.findIndex(({ kind }) => kind === "end");

function begin({ isSeen }) {
  clearTimeout(timer);
  if (!element("final")) return;
  steps = JSON.parse(element("final-steps").textContent);
  show(isSeen ? steps.length - 1 : 0);
  play();
}

function play() {
  clearTimeout(timer);
  label(isOver() ? "over" : "playing");
  if (isOver()) return;
  timer = setTimeout(() => {
    if (!element("final")) return;
    if (!document.hidden) show(at + 1);
    play();
  }, PAUSE_MS[steps[at].kind] ?? acquisitionMs());
}

function pause() {
  clearTimeout(timer);
  label("paused");
}

function acquisitionMs() {
  const share = BUILDING_MS / steps.filter(({ kind }) => kind === "acquisition").length;
  return Math.min(Math.max(share, ACQUISITION_MS.min), ACQUISITION_MS.max);
}

function label(state) {
  const [button, onward] = [element("pause"), element("onward").firstElementChild];
  button.hidden = false;
  button.dataset.state = state;
  button.textContent = button.dataset[state];
  onward.textContent = onward.dataset[state === "over" ? "over" : "playing"];
}

function skipAhead() {
  show(at < endOfPlay() ? endOfPlay() : steps.length - 1);
  play();
}

function show(index) {
  const step = steps[index];
  const before = index === at + 1 ? steps[at] : step;
  at = index;
  showMap(step, Object.assign({}, ...steps.slice(0, index + 1).map(({ owners }) => owners)));
  showScores(step, before);
  element("final").dataset.step = step.kind;
  element("final-label").textContent = step.label;
  element("final-sentence").textContent = step.sentence;
  element("final-sentence").classList.toggle("is-long", step.sentence.length > LONG_SENTENCE);
  // Acquisitions come faster than a screen reader speaks.
  if (step.kind !== "acquisition") element("announcer").textContent = step.sentence;
}

function showMap({ highlighted, marked }, owners) {
  for (const piece of element("final").querySelectorAll("[data-connection]")) {
    const index = Number(piece.dataset.connection);
    if (owners[index] == null) delete piece.dataset.owner;
    else if (piece.dataset.owner !== String(owners[index])) piece.dataset.owner = owners[index];
    piece.toggleAttribute("data-highlighted", highlighted.includes(index));
  }
  for (const piece of element("final").querySelectorAll("[data-city]")) {
    piece.toggleAttribute("data-marked", marked.includes(Number(piece.dataset.city)));
  }
}

function showScores({ kind, scores, actors }, before) {
  const rows = [...element("scoreboard").children];
  const seatOf = (row) => Number(row.dataset.seat);
  for (const row of rows) {
    const score = scores[seatOf(row)];
    const gain = score === null ? 0 : score - before.scores[seatOf(row)];
    const isActor = actors.includes(seatOf(row));
    row.classList.toggle("is-out", score === null);
    row.classList.toggle("is-winner", isActor && kind === "result");
    row.classList.toggle("is-acting", isActor && kind !== "result" && kind !== "acquisition");
    row.style.setProperty("--score", Math.max(score, 0));
    row.querySelector("b").textContent = String(score ?? "").replace("-", "−");
    row.querySelector(".gain").textContent = gain ? `${gain > 0 ? "+" : "−"}${Math.abs(gain)}` : "";
    row.querySelector(".gain").classList.toggle("is-loss", gain < 0);
  }
  // While they build, the lead changes too often for rows that move to be read.
  const isRanked = at >= endOfPlay();
  const points = (row) => (isRanked ? (scores[seatOf(row)] ?? Number.MIN_SAFE_INTEGER) : 0);
  reorder(rows.toSorted((one, other) => points(other) - points(one) || seatOf(one) - seatOf(other)));
}

/** Each row glides from where it was. */
function reorder(rows) {
  const list = element("scoreboard");
  if (rows.every((row, place) => row === list.children[place])) return;
  const tops = rows.map((row) => row.offsetTop);
  list.append(...rows);
  // From the page's own order, a glide would give the result away.
  if (calm.matches || at === 0) return;
  rows.forEach((row, place) => {
    row.animate({ translate: [`0 ${tops[place] - row.offsetTop}px`, "0 0"] }, { duration: 500, easing: "ease-out" });
  });
}

// On the way down, so that it comes before HTMX follows the link.
document.addEventListener("click", (event) => {
  if (!element("final")) return;
  if (event.target.closest("#onward") && !isOver()) {
    event.preventDefault();
    event.stopPropagation();
    if (event.detail < 2) skipAhead(); // A double click counts once.
  } else if (event.target.closest("#pause")) {
    if (isOver()) begin({ isSeen: false });
    else if (element("pause").dataset.state === "paused") play();
    else pause();
    element("onward").focus({ preventScroll: true }); // So that Space still skips ahead.
  }
}, { capture: true });

// Whoever comes back to the final has seen it.
let isBack = false;
document.addEventListener("htmx:beforeRequest", ({ target }) => (isBack = target.id === "back"));
document.addEventListener("htmx:afterSwap", ({ target }) => target.id === "slide" && begin({ isSeen: isBack }));
document.addEventListener("htmx:historyRestore", () => begin({ isSeen: false }));
begin({ isSeen: false });
