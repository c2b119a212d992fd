// A question or a refusal is the answer to a POST, and Back to one shows the browser's error page.
// Replacing its place in the history makes that a GET of the form.

document.addEventListener("submit", () => history.replaceState(null, "", document.querySelector("form.towns").action));
