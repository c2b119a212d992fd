"""Our English writes the day before the month."""

from django.conf.locale.en_GB.formats import *  # noqa: F403
