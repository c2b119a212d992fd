// A refused nickname is the answer to a POST. This makes Reload and Back ask for the page by GET.

history.replaceState(null, "");
