// Signing in changes the CSRF token, in every tab and for every Gamesite on this host. So a form is
// sent with the token that the cookie has now, in place of the one that its page was given.

const FIELD = "csrfmiddlewaretoken";

export function setToken(fields) {
  // A parent domain may have set one too. Django reads the last.
  const token = [...document.cookie.matchAll(/(?:^|; )csrftoken=(\w+)/g)].at(-1)?.[1];
  if (token) fields.set(FIELD, token);
}

document.addEventListener("formdata", ({ formData }) => formData.has(FIELD) && setToken(formData), true);
