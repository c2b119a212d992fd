"""Every figure in the docs: `python -m benchmarks`. Times count only as ratios within one run."""

import os

# The benchmarks drive real servers with the tests' tools, which need their settings.
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
