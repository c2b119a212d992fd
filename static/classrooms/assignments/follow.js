// A new round calls the student away. A link, unlike a redirect, waits until the typing is kept.

document.addEventListener("htmx:afterSettle", () => {
  const link = document.querySelector("[data-calls]");
  link?.removeAttribute("data-calls");
  link?.click();
});
