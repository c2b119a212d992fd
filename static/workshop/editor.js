// An exercise's page: its keys and buttons, and what follows their answers.

import { editor, form, replaceText, source, words } from "./code.js";
import { warn } from "./draft.js";
import { showMarks } from "./marks.js";

const byId = (id) => document.getElementById(id);
const { file, upload, save, download, seen } = form.elements;

// The keys work in the editor, and anywhere else on the page.
document.addEventListener("keydown", (event) => {
  const button = (event.ctrlKey || event.metaKey) && { Enter: form.querySelector(".primary"), s: save }[event.key];
  if (!button || event.altKey) return;
  event.preventDefault();
  event.stopPropagation();
  editor.completer.detach();
  if (!event.repeat) button.click();
}, { capture: true });

download.addEventListener("click", () => setTimeout(() => form.removeAttribute("aria-busy")));

upload.addEventListener("click", (event) => {
  if (file.files.length) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  file.click();
}, { capture: true });
file.addEventListener("change", () => file.files.length && upload.click());

// A button that starts a run shows the pane where its result will be.

document.addEventListener("sender:queued", ({ target }) => {
  file.value = "";
  const kind = target === save ? "goals" : target.getAttribute("hx-post")?.match(/\/(try|measure)\//)?.[1];
  if (!kind) return;
  warn("");
  byId(`show-${kind}`).click();
  byId("panes").scrollTop = 0;
  byId("panes").animate({ opacity: [0.4, 1] }, 300); // The same code gets the same result.
  if (byId("tabs").getBoundingClientRect().top > innerHeight / 2) form.querySelector(".runs").scrollIntoView();
});

byId("tabs").addEventListener("change", () => {
  byId("panes").scrollTop = 0;
  showMarks();
});

// Restore and Upload answer with new text.

function takeReplacement(sent) {
  const replacement = byId("replacement");
  if (!replacement) return;
  replacement.remove();
  seen.value = replacement.dataset.seen;
  if (sent !== source.value) return warn(words.notReplaced);
  replaceText(replacement.dataset.source);
  editor.focus();
  keepQuiet();
  byId("announcer").textContent = words.replaced;
}

// A goal is celebrated the first time that it is reached.

const reachedIn = (selector) => [...document.querySelectorAll(selector)].flatMap((each) => each.dataset.reached.split(" "));
const celebrated = new Set(["", ...reachedIn("[data-reached]")]);

function celebrate() {
  const news = reachedIn(".ladder").filter((name) => !celebrated.has(name));
  if (!news.length) return;
  for (const name of news) {
    celebrated.add(name);
    byId(`goal-${name}`).classList.add("just-reached");
  }
  document.querySelector(".celebration")?.remove();
  document.body.append(byId("confetti").content.cloneNode(true));
}

// A screen reader hears of the pane that is shown, and once for each press of a button.

const announcements = () => [...byId("panel").querySelectorAll("[data-announce]")];
const wordsOf = (part) => part.dataset.announce || part.textContent;
let said = announcements().map(wordsOf);

function keepQuiet(about = () => true) {
  for (const part of announcements().filter(about)) part.removeAttribute("data-announce");
}

function announceNews(isAnswer) {
  keepQuiet((part) => !part.offsetParent || part.closest(".superseded"));
  const before = isAnswer ? [] : said;
  said = announcements().map(wordsOf);
  keepQuiet((part) => before.includes(wordsOf(part)));
}

// A refusal stays until the next answer, so it leaves the panel, which a live update replaces.
function showRefusal() {
  document.querySelector("#panes > #refused")?.remove();
  const [refusal, warning] = [byId("refused"), byId("why-not-run")];
  if (warning) warning.hidden = warning.textContent === refusal?.textContent;
  if (!refusal) return;
  refusal.removeAttribute("data-announce");
  refusal.setAttribute("role", "alert");
  byId("panel").before(refusal);
  refusal.scrollIntoView({ block: "nearest" });
}

function showHint(goal) {
  keepQuiet();
  [...byId(`goal-${goal}`).querySelectorAll(".given-hint")].at(-1)?.focus();
}

// Before the site's own listener, which reads out whatever is still marked.
document.addEventListener("htmx:afterSettle", ({ detail: { requestConfig } }) => {
  announceNews(requestConfig.verb === "post");
  if (requestConfig.verb === "post") {
    takeReplacement(requestConfig.parameters.source);
    if (byId("tab-notice")) warn(byId("tab-notice").textContent);
    showRefusal();
    if (!byId("refused") && requestConfig.parameters.goal) showHint(requestConfig.parameters.goal);
  }
  showMarks();
  celebrate();
}, { capture: true });

showMarks();
