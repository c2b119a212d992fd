"""The manual, and the page about what the site stores."""
