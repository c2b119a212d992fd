"""How much a request may hold. It needs no Django, so the settings and the games can share it."""

MAX_TEXT_MB = 10  # A text file, which may also be pasted into a form.
MAX_UPLOAD_MB = 64
