"""The site's settings, with a data folder that is thrown away."""

import os

from benchmarks.environment import isolate

isolate()
# Playwright keeps an event loop in the tests' thread, which Django takes for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"

from gamesite.settings import *  # noqa: E402, F403

# No worker reads this queue: these tests call the job themselves.
JOBS_DATABASE_URL = f"sqlite:///{os.environ['GAMESITE_DATA_DIR']}/jobs.sqlite3"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True  # Spares each test's client a scan of the static files.
if not os.environ["DATABASE_URL"]:
    # pytest-django does not know our backend for SQLite, and would name a file for each worker.
    DATABASES["default"]["TEST"] = {"NAME": ":memory:"}  # noqa: F405
