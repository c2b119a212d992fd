"""What a live page hears, for tests with no real server."""

import re
from contextlib import contextmanager

from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.common.live.signals import without_version


@contextmanager
def signals_to(response):
    """Asserts that the block signals something that the page watches."""
    watched = " ".join(re.findall('data-topics="(.*?)"', response.text)).split()
    with CaptureQueriesContext(connection) as queries:
        yield
    sql = [query["sql"] for query in queries if re.search("pg_notify|common_signal", query["sql"])]
    sent = re.findall(r"[^\s']+", " ".join(sql))
    assert set(map(without_version, watched)) & set(map(without_version, sent)), (watched, sql)


def seconds_to_refresh(response):
    """When the page fetches itself with no signal, or None."""
    return min(map(float, re.findall('data-refresh-in="([^"]+)"', response.text)), default=None)
