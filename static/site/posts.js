// Hands every hx-post to the sender, with its form as it was at the press. Its target is
// aria-busy until it is answered, and the pressed element hears "sender:queued" at once, and
// "sender:sending" at its turn. Both have the FormData.
//
// A move names the version of the game that it was made in, so a second one made before the answer
// is ignored. Only a data-repeatable control waits for its turn, and takes the version of then.
// An hx-get with data-in-order waits too, so that its answer cannot overtake a move's.

import { isUnanswered, send, unsent } from "./sender.js";
import { madeBy } from "./swap.js";

document.addEventListener("htmx:beforeRequest", (event) => {
  const { elt, target, requestConfig } = event.detail;
  const { verb, path, formData, headers, triggeringEvent } = requestConfig;
  const isInOrder = verb === "post" || elt.matches("[data-in-order]");
  if (!isInOrder || elt.matches("[data-sending]")) return;
  event.preventDefault();

  const control = triggeringEvent?.submitter ?? elt;
  const isAhead = formData.has("version") && unsent().some((edit) => edit.part === target.id && edit.isPost);
  if (isAhead && !control.matches("[data-repeatable]")) return;
  const request = {
    verb,
    path,
    headers,
    part: target.id,
    made: madeBy(elt),
    swap: elt.closest("[hx-swap]")?.getAttribute("hx-swap"),
    encoding: elt.closest("[hx-encoding]")?.getAttribute("hx-encoding") ?? elt.enctype,
  };
  send({
    part: target.id,
    isPost: verb === "post",
    fields() {
      if (isAhead && !takeCurrentVersion(formData, control.id)) return undefined;
      tell(control, "sender:sending", formData);
      return formData;
    },
    post(body) {
      return ask(request, body, () => (this.isAnswered = true));
    },
  });
  tell(control, "sender:queued", formData);
});

const tell = (control, type, detail) => control.dispatchEvent(new CustomEvent(type, { bubbles: true, detail }));

function takeCurrentVersion(fields, id) {
  const control = document.getElementById(id);
  if (!control || control.ariaDisabled === "true") return false; // The game is over, or waits for another.
  fields.set("version", control.form.elements.version.value);
  return true;
}

async function ask({ verb, path, headers, part, made, swap, encoding }, body, onAnswer) {
  // From outside the form, which may have changed or gone by now.
  const source = document.body.appendChild(document.createElement("template"));
  source.toggleAttribute("data-sending");
  if (encoding) source.setAttribute("hx-encoding", encoding);
  let status = 0;
  source.addEventListener("htmx:configRequest", ({ detail }) => (detail.made = made));
  source.addEventListener("htmx:beforeOnLoad", (event) => {
    status = event.detail.xhr.status;
    if (isUnanswered(status)) event.preventDefault();
    else onAnswer(); // Before HTMX follows a redirect, which the sender would question.
  });
  const target = document.getElementById(part) ?? source;
  const values = verb === "post" ? body : {};
  await htmx.ajax(verb, path, { source, target, swap, headers, values }).catch(() => {});
  source.remove();
  return { status };
}

let busy = [];
document.addEventListener("sender:state", () => {
  for (const part of busy) part.removeAttribute("aria-busy");
  busy = unsent().flatMap(({ part }) => document.getElementById(part) ?? []);
  for (const part of busy) part.setAttribute("aria-busy", "true");
});
