// A quick server answers between the halves of a double click. The second would then act again,
// or on whichever control has moved under the pointer. So it is ignored.
//
// The browser also counts deliberate clicks in a row as one long double click. Those get through
// on a control that is made for it: one with hx-get or data-repeatable. On one with
// data-each-click, such as an arrow that moves a row, they count however quick they are.

const DOUBLE_CLICK_MS = 300;
const RESEND_MS = 10_000;
let last = {};

function ignoreSecondClick(event) {
  const control = event.target.closest("button, a[hx-get]");
  const name = control && (control.id || control.textContent);
  const isDeliberate = name === last.name && event.timeStamp - last.time >= DOUBLE_CLICK_MS;
  if (event.detail === 1) last = { name, time: event.timeStamp };
  if (event.detail < 2 || !control || !(isPost(control) || control.matches("[hx-get]"))) return;
  last.time = event.timeStamp;
  if (name === last.name && control.matches("[data-each-click]")) return;
  if (isDeliberate && control.matches("[hx-get], [data-repeatable]")) return;
  event.preventDefault();
  event.stopPropagation();
}

const isPost = (control) => control.type === "submit" && control.form?.method === "post";

// A form that loads a new page is sent once, however slow the link.
function sendOnce(event) {
  const form = event.target;
  if (event.defaultPrevented || form.method !== "post") return;
  if (form.hasAttribute("aria-busy")) return event.preventDefault();
  if (event.submitter?.hasAttribute("data-download")) return; // The page stays, and is used again.
  form.setAttribute("aria-busy", "true");
  setTimeout(() => form.removeAttribute("aria-busy"), RESEND_MS); // The visitor may press Stop.
}

document.addEventListener("click", ignoreSecondClick, { capture: true });
window.addEventListener("submit", sendOnce);
window.addEventListener("pageshow", () => {
  for (const form of document.querySelectorAll("form[aria-busy]")) form.removeAttribute("aria-busy");
});
