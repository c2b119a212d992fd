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
    last_seen: dict[Visit, float] = {}
    next_roll_call = 0.0
    while True:
        await asyncio.sleep(LOOK_SECONDS)
        now = time.monotonic()
        arrived = [visit for visit in connected if visit not in last_seen]
        last_seen |= dict.fromkeys(connected, now)
        gone = [visit for visit, seen in last_seen.items() if seen < now - LEAVING_SECONDS]
        for visit in gone:
            del last_seen[visit]
        if is_roll_call := now >= next_roll_call:
            next_roll_call = now + presence.CHECK_IN_EVERY.total_seconds()
        if is_roll_call or arrived or gone:
            present = list(last_seen) if is_roll_call else arrived
            await loop.run_in_executor(thread, _store, present, gone)


def _store(present: Collection[Visit], gone: Collection[Visit]) -> None:
    try:
        presence.check_in(present)
        presence.check_out(gone)
    except Error:
        connection.close()  # Requests report the outage, and the next roll call makes up for it.
