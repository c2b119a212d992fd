"""Keeps `presence` in step with the sockets that one process holds."""

import asyncio
import time
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from typing import NoReturn

from django.db import Error, connection

from games.common.live import presence
from games.common.live.presence import Visit

LOOK_SECONDS = 0.5
LEAVING_SECONDS = 5  # So that a reload does not count as leaving.


async def keep(connected: Collection[Visit]) -> NoReturn:
    """`connected` changes as sockets come and go."""
    loop, thread = asyncio.get_running_loop(), ThreadPoolExecutor(max_workers=1)
    checked_in: set[Visit] = set()
    missed_since: dict[Visit, float] = {}
    next_roll_call = 0.0
    while True:
        await asyncio.sleep(LOOK_SECONDS)
        now = time.monotonic()
        here = set(connected)
        arrived = here - checked_in
        missed_since = {visit: missed_since.get(visit, now) for visit in checked_in - here}
        gone = {visit for visit, since in missed_since.items() if since <= now - LEAVING_SECONDS}
        checked_in |= arrived
        checked_in -= gone
        if is_roll_call := now >= next_roll_call:
            next_roll_call = now + presence.CHECK_IN_EVERY.total_seconds()
        if is_roll_call or arrived or gone:
            present = checked_in if is_roll_call else arrived
            await loop.run_in_executor(thread, _store, present, gone)


def _store(present: Collection[Visit], gone: Collection[Visit]) -> None:
    try:
        presence.check_in(present)
        presence.check_out(gone)
    except Error:
        connection.close()  # Requests report the outage, and the next roll call makes up for it.
