"""Lets time pass for `presence`, so that no test waits for someone to count as gone."""

from datetime import timedelta

from django.db.models import F

from games.common.live.models import Presence


def fall_silent(seconds):
    """As if every page had last checked in so much earlier."""
    Presence.objects.update(seen=F("seen") - timedelta(seconds=seconds))


def fall_silent_on(site, seconds):
    """The same for a real server, whose open pages soon check in again."""
    code = f"from tests.presence import fall_silent; fall_silent({seconds}); print('done')"
    assert "done" in site.run("shell", "--command", code).split()
