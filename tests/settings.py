"""The site's settings, with a data folder that is thrown away."""

import os
import tempfile
from pathlib import Path

_data_dir = tempfile.TemporaryDirectory(prefix="gamesite-tests-", ignore_cleanup_errors=True)
for _name in [name for name in os.environ if name.startswith("GAMESITE_")]:
    del os.environ[_name]
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
os.environ["GAMESITE_DATA_DIR"] = _data_dir.name
os.environ["GAMESITE_TIME_ZONE"] = "UTC"
# One build serves every test, and later runs too.
os.environ["GAMESITE_SANDBOX_DIR"] = str(Path(__file__).parents[1] / ".sandbox_cache")
# Playwright keeps an event loop in the tests' thread, which Django takes for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"

from gamesite.settings import *  # noqa: E402, F403

# No worker reads this queue: these tests call the job themselves.
JOBS_DATABASE_URL = f"sqlite:///{_data_dir.name}/jobs.sqlite3"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True  # Spares each test's client a scan of the static files.
if not os.environ["DATABASE_URL"]:
    # pytest-django does not know our backend for SQLite, and would name a file for each worker.
    DATABASES["default"]["TEST"] = {"NAME": ":memory:"}  # noqa: F405
